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
 *
 * @param allowed the allowed values, as a phrase that can follow "must be"
 * @param choices every allowed value, if there are just a few
 * @param defaultValue empty if it depends on the variant or on other options
 * @param variants the ids of the variants that take this option, or none if all do
 * @param parser turns trimmed lower-case text into a value, or into nothing if that is not allowed
 */
public record Option<T>(
        String key,
        String description,
        String allowed,
        List<String> choices,
        Optional<T> defaultValue,
        List<String> variants,
        Function<String, Optional<T>> parser) {
    public Option {
        choices = List.copyOf(choices);
        variants = List.copyOf(variants);
    }

    /** An option of any type. */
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

    public boolean appliesTo(String variantId) {
        return variants.isEmpty() || variants.contains(variantId);
    }

    /** The default as a user would type it. */
    public Optional<String> defaultText() {
        return defaultValue.map(Option::spell);
    }

    /** The value of a text, or a {@link BadInputException} that names the allowed values. */
    public T parse(String text) {
        return parser.apply(
                        Normalizer.normalize(text, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT))
                .orElseThrow(() -> new BadInputException(key + " must be " + allowed + ", not '" + text + "'"));
    }

    private static String spell(Object value) {
        return value.toString().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
