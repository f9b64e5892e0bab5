package dev.plyboard.api;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * A setting that a game declares. Help texts and forms are made from the declaration.
 *
 * <pre>{@code
 * static final Option<Integer> HEAPS = Option.integer("heaps", "How many heaps", 1, 9).byDefault(3);
 * }</pre>
 */
public final class Option<T> {
    private static final int LONGEST_QUOTE = 60;

    private final String key;
    private final String description;
    private final String allowed;
    private final List<String> choices;
    private final Optional<T> defaultValue;
    private final List<String> variants;
    private final Function<String, Optional<T>> parser;

    private Option(
            String key,
            String description,
            String allowed,
            List<String> choices,
            Optional<T> defaultValue,
            List<String> variants,
            Function<String, Optional<T>> parser) {
        this.key = key;
        this.description = description;
        this.allowed = allowed;
        this.choices = choices;
        this.defaultValue = defaultValue;
        this.variants = variants;
        this.parser = parser;
    }

    /**
     * An option of any type.
     *
     * @param allowed the allowed values, as a phrase that can follow "must be"
     * @param parser turns trimmed lower-case text into a value, or into nothing if that is not allowed
     */
    public static <T> Option<T> of(
            String key, String description, String allowed, Function<String, Optional<T>> parser) {
        return new Option<>(key, description, allowed, List.of(), Optional.empty(), List.of(), parser);
    }

    public static Option<Integer> integer(String key, String description, int least, int most) {
        return of(
                key,
                description,
                "a whole number from " + least + " to " + most,
                text -> Optional.of(text)
                        .filter(digits -> digits.matches("[+-]?\\d{1,9}"))
                        .map(Integer::valueOf)
                        .filter(value -> least <= value && value <= most));
    }

    public static Option<Double> decimal(String key, String description, int least, int most) {
        return of(
                key,
                description,
                "a number from " + least + " to " + most,
                text -> Optional.of(text)
                        .filter(digits -> digits.matches("[+-]?(\\d{1,9}([.,]\\d{0,9})?|\\.\\d{1,9})"))
                        .map(digits -> new BigDecimal(digits.replace(',', '.')).doubleValue())
                        .filter(value -> least <= value && value <= most));
    }

    public static Option<Boolean> flag(String key, String description) {
        return choice(key, description, List.of(true, false));
    }

    /** One of a few values, each spelled as its {@code toString} in lower case, with hyphens for underscores. */
    public static <T> Option<T> choice(String key, String description, List<T> values) {
        List<String> names = values.stream().map(Option::spell).toList();
        Function<String, Optional<T>> parser =
                text -> names.contains(text) ? Optional.of(values.get(names.indexOf(text))) : Optional.empty();
        String allowed = "one of " + String.join(", ", names);
        return new Option<>(key, description, allowed, names, Optional.empty(), List.of(), parser);
    }

    public Option<T> byDefault(T value) {
        return new Option<>(key, description, allowed, choices, Optional.of(value), variants, parser);
    }

    /** The same option, refused in every variant but these. */
    public Option<T> onlyIn(String... variantIds) {
        return new Option<>(key, description, allowed, choices, defaultValue, List.of(variantIds), parser);
    }

    /** This option with other words for what it allows, where its outer limits would mislead. */
    public Option<T> allowing(String words) {
        return new Option<>(key, description, words, choices, defaultValue, variants, parser);
    }

    /** Its name in {@code -o KEY=VALUE}. */
    public String key() {
        return key;
    }

    public String description() {
        return description;
    }

    /** The allowed values, as a phrase that can follow "must be". */
    public String allowed() {
        return allowed;
    }

    /** Every allowed value, if there are just a few. */
    public List<String> choices() {
        return choices;
    }

    /** The ids of the variants that take this option, or none if all do. */
    public List<String> variants() {
        return variants;
    }

    public boolean appliesTo(String variantId) {
        return variants.isEmpty() || variants.contains(variantId);
    }

    /** The default as a user would type it. There is none if it depends on the variant or on other options. */
    public Optional<String> defaultText() {
        return defaultValue.map(Option::spell);
    }

    Optional<T> defaultValue() {
        return defaultValue;
    }

    /** The value of a text, if it is an allowed one. */
    public Optional<T> parse(String text) {
        return parser.apply(
                Normalizer.normalize(text, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT));
    }

    /** The value of a text, or a {@link BadInputException} that names the allowed values. */
    public T read(String text) {
        String quoted = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return parse(text)
                .orElseThrow(() -> new BadInputException(key + " must be " + allowed + ", not '" + quoted + "'"));
    }

    private static String spell(Object value) {
        return value.toString().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
