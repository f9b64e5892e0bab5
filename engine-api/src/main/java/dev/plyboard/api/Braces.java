package dev.plyboard.api;

import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The blanks in the sentence of a {@link Violation} or of a traced step: {@code {}}, {@code {name}} or {@code {name:words}}. */
public final class Braces {
    private static final Pattern PAIR = Pattern.compile("\\{([a-z_]*|[a-z_]+:[^{}]+)}");

    private Braces() {}

    /** The template with each pair replaced by what is made of its name and the next argument, or by "?". */
    public static String fill(String template, List<?> arguments, BiFunction<String, Object, String> spelling) {
        Iterator<?> rest = arguments.iterator();
        return PAIR.matcher(template)
                .replaceAll(pair ->
                        Matcher.quoteReplacement(rest.hasNext() ? spelling.apply(pair.group(1), rest.next()) : "?"));
    }
}
