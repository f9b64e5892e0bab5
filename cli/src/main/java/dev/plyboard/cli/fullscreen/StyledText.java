package dev.plyboard.cli.fullscreen;

import dev.plyboard.cli.console.Style;
import dev.plyboard.engine.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** Styled text, measured in a terminal's columns. All words reach a frame through here, so none can steer the terminal. */
public final class StyledText {
    public static final AttributedStyle PLAIN = AttributedStyle.DEFAULT;
    public static final AttributedStyle STRONG = AttributedStyle.BOLD;
    public static final AttributedStyle QUIET = PLAIN.faint();
    public static final AttributedStyle CHOSEN = AttributedStyle.INVERSE;

    private StyledText() {}

    public static AttributedString of(String text, AttributedStyle style) {
        return new AttributedString(PlainText.line(text).replace('\t', ' '), style);
    }

    public static AttributedString of(String text) {
        return of(text, PLAIN);
    }

    public static AttributedStyle styleOf(Style style, boolean colourful) {
        return switch (style) {
            case STRONG -> STRONG;
            case QUIET -> QUIET;
            case GOOD -> colourful ? PLAIN.foreground(AttributedStyle.GREEN) : PLAIN;
            case BAD -> colourful ? PLAIN.foreground(AttributedStyle.RED) : STRONG;
        };
    }

    public static AttributedString join(AttributedString... parts) {
        return AttributedString.join(AttributedString.EMPTY, parts);
    }

    /** The start of a text, in at most so many columns. */
    public static AttributedString cut(AttributedString text, int width) {
        return width <= 0 ? AttributedString.EMPTY : text.columnSubSequence(0, width);
    }

    /** The same, in just so many. */
    public static AttributedString fit(AttributedString text, int width) {
        AttributedString start = cut(text, width);
        return join(start, new AttributedString(" ".repeat(Math.max(0, width - start.columnLength()))));
    }

    /** The lines of a text, each broken between words where it is too long. */
    public static List<AttributedString> wrap(String text, AttributedStyle style, int width) {
        List<AttributedString> rows = new ArrayList<>();
        for (String line : PlainText.lines(text).split("\n", -1)) {
            AttributedString rest = of(line.stripTrailing(), style);
            for (int fits = fitting(rest, width); fits < rest.length(); fits = fitting(rest, width)) {
                String head = rest.subSequence(0, fits + 1).toString();
                int space = head.lastIndexOf(' ');
                boolean atWord = space > 0 && !head.substring(0, space).isBlank();
                rows.add(rest.subSequence(0, atWord ? space : fits));
                rest = rest.subSequence(atWord ? space + 1 : fits, rest.length());
            }
            rows.add(rest);
        }
        return rows;
    }

    private static int fitting(AttributedString text, int width) {
        return Math.max(1, cut(text, width).length());
    }
}
