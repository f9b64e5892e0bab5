package dev.plyboard.checkers.record;

import dev.plyboard.engine.record.format.ComingText;
import dev.plyboard.engine.record.format.RecordInput;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What comes next in PDN, seen without reading it. Places count from the next character. */
record PdnLookahead(RecordInput input, ComingText text) {
    private static final int FURTHEST = 200;
    private static final int LONGEST_SEARCH = 1 << 20;

    private static final Pattern BLANKS = Pattern.compile("[ \t]*+");
    private static final Pattern TAG = Pattern.compile("\\[[ \t]*+([\\w-]++)[ \t]*+\"");
    private static final Pattern MOVE_NUMBER = Pattern.compile("(?:\\d++\\.)?[. \t]*+");
    private static final Pattern SQUARE = Pattern.compile("(?i:[a-j])?\\d\\d?+(?!\\d)");

    /** Columns are lined up with spaces, as in "1- 6". In "28x 19-23" the square begins another move. */
    private static final String SIGNED_SQUARE = BLANKS + "(?![xX:][ \t]++" + SQUARE + "-)[-xX:]" + BLANKS + SQUARE;

    /** In "32-28 x19" a second move begins. */
    private static final String IN_THE_SAME_MOVE = "(?![ \t]++[-xX:][^ \t])";

    private static final Pattern BY_NUMBERS = route("\\d", SIGNED_SQUARE);

    /** "c3d4" needs no sign. */
    private static final Pattern BY_NAMES = route("\\D", "(?:" + SIGNED_SQUARE + "|" + SQUARE + ")");

    PdnLookahead(RecordInput input) {
        this(input, new ComingText(input::peek, FURTHEST));
    }

    private static Pattern route(String initial, String onward) {
        return Pattern.compile("(?=" + initial + ")" + SQUARE + onward + "(?:" + IN_THE_SAME_MOVE + onward + ")*+");
    }

    /** The name of the tag that comes next, or nothing if none does. */
    String comingTag() {
        Matcher tag = input.peek(0) == '[' ? TAG.matcher(text) : null;
        return tag != null && tag.lookingAt() ? tag.group(1) : "";
    }

    /** Whether a game without tags starts here: a move comes next, perhaps after its number, and no words after it. */
    boolean movesAreComing() {
        int at = text.end(MOVE_NUMBER, 0);
        int end = moveEnd(at);
        int next = text.end(BLANKS, end);
        boolean word = Character.isLetter(input.peek(next)) && !text.has(SQUARE, next) && moveEnd(next) == next;
        return end > at && !Character.isDigit(input.peek(end)) && (at > 0 || !word);
    }

    boolean commentIsComing() {
        return input.peek(0) == '{' || input.peek(0) == '%';
    }

    /** The next brace, or -1 if none is in sight. */
    int comingBrace() {
        for (int at = 0; at < LONGEST_SEARCH; at++) {
            int letter = input.peek(at);
            if (letter < 0 || letter == '{' || letter == '}') {
                return letter;
            }
        }
        return -1;
    }

    /** Where a move that starts here ends. */
    int moveEnd(int start) {
        int end = text.end(BY_NUMBERS, start);
        return end > start ? end : Math.max(text.end(BY_NAMES, start), text.end(MoveSpellings.SHORT, start));
    }

    /** How many of the coming characters a pattern matches. */
    int length(Pattern pattern) {
        return text.end(pattern, 0);
    }
}
