package dev.plyboard.cli.board;

import org.jline.utils.AttributedStyle;

/** What the screen points out while a move is being made. Without colour, each has a style of its own. */
public enum Highlight {
    /** May be picked next. An empty cell also gets a dot. */
    TARGET(150),
    CURSOR(38),
    /** Has been picked. */
    PICKED(214);

    private final int ground;

    Highlight(int ground) {
        this.ground = ground;
    }

    AttributedStyle over(AttributedStyle style, boolean colourful) {
        if (colourful) {
            return style.background(ground);
        }
        return this == TARGET
                ? style.underline()
                : this == PICKED ? style.inverse().underline() : style.inverse();
    }
}
