package dev.plyboard.api;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A variant, and the options that were given for it, as text.
 *
 * <pre>{@code
 * Settings settings = Settings.of("renju").with("size", "13");
 * Size size = settings.get(SIZE);
 * }</pre>
 */
public record Settings(String variant, Map<String, String> options) {
    public Settings {
        options = Collections.unmodifiableMap(new TreeMap<>(options));
    }

    /** A variant with every option at its default. */
    public static Settings of(String variant) {
        return new Settings(variant, Map.of());
    }

    public Settings with(String key, String value) {
        Map<String, String> changed = new TreeMap<>(options);
        changed.put(key, value);
        return new Settings(variant, changed);
    }

    /** The value given for an option, else its default. Use {@link #given} for an option that has none. */
    public <T> T get(Option<T> option) {
        return find(option).orElseThrow();
    }

    /** The value given for an option, else its default if it has one. */
    public <T> Optional<T> find(Option<T> option) {
        return given(option).or(option::defaultValue);
    }

    /** The value given for an option, if any. */
    public <T> Optional<T> given(Option<T> option) {
        return Optional.ofNullable(options.get(option.key())).map(option::read);
    }
}
