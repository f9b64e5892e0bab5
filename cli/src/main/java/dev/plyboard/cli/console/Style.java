package dev.plyboard.cli.console;

/** Ways to stress text, which read well on both light and dark terminals. */
public enum Style {
    STRONG("1"),
    QUIET("2"),
    GOOD("32"),
    BAD("31");

    private final String code;

    Style(String code) {
        this.code = code;
    }

    String apply(String text) {
        return "\033[" + code + "m" + text + "\033[0m";
    }
}
