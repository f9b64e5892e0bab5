package dev.plyboard.cli.manual;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lines that the manual quotes. A line of three dots stands for any lines, and an ellipsis for any text within one.
 * Blank lines and indentation do not count.
 */
record Excerpt(List<String> lines) {

    boolean isAllOf(String text) {
        return Pattern.compile(pattern()).matcher(tidy(text)).matches();
    }

    boolean isPartOf(String text) {
        return Pattern.compile("(?m)^" + pattern()).matcher(tidy(text)).find();
    }

    private String pattern() {
        return tidy(String.join("\n", lines))
                .lines()
                .map(line -> line.equals("...") ? "(?s:.*?)(?<![^\n])" : pattern(line) + "\n")
                .collect(Collectors.joining());
    }

    private static String pattern(String line) {
        return Stream.of(line.split("…", -1)).map(Pattern::quote).collect(Collectors.joining(".*"));
    }

    private static String tidy(String text) {
        return text.lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.strip() + "\n")
                .collect(Collectors.joining());
    }
}
