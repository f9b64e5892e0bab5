package dev.plyboard.cli.fullscreen;

/**
 * A key, or something done with the mouse.
 *
 * @param text the character that was typed, or a function key's number
 * @param column of a click, from 0
 */
public record Key(Kind kind, String text, int column, int row) {
    /** {@code ERASE_LINE} is Ctrl-U, {@code LEAVE} Ctrl-D, and {@code END_OF_INPUT} a terminal that has gone. */
    public enum Kind {
        TEXT,
        FUNCTION,
        ENTER,
        ESCAPE,
        TAB,
        BACK_TAB,
        BACKSPACE,
        DELETE,
        ERASE_WORD,
        ERASE_LINE,
        UP,
        DOWN,
        LEFT,
        RIGHT,
        HOME,
        END,
        PAGE_UP,
        PAGE_DOWN,
        CLICK,
        WHEEL_UP,
        WHEEL_DOWN,
        LEAVE,
        END_OF_INPUT,
        OTHER
    }

    public static Key of(Kind kind) {
        return new Key(kind, "", 0, 0);
    }

    public static Key typed(int character) {
        return new Key(Kind.TEXT, Character.toString(character), 0, 0);
    }

    public static Key function(int number) {
        return new Key(Kind.FUNCTION, Integer.toString(number), 0, 0);
    }

    public static Key click(int column, int row) {
        return new Key(Kind.CLICK, "", column, row);
    }
}
