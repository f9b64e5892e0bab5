package dev.plyboard.engine.record.tagged;

import dev.plyboard.engine.record.format.ComingText;
import dev.plyboard.engine.record.format.RecordInput;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What comes next, seen without reading it. Places count from the next character. */
record TaggedLookahead(RecordInput input, ComingText text, Dialect dialect) {
    private static final int FURTHEST = 200;
    private static final int LONGEST_SEARCH = 1 << 20;

    private static final Pattern TAG = Pattern.compile("\\[[ \t]*+([\\w-]++)[ \t]*+\"");
    private static final Pattern MOVE_NUMBER = Pattern.compile("(?:\\d++\\.)?[. \t]*+");

    TaggedLookahead(RecordInput input, Dialect dialect) {
        this(input, new ComingText(input::peek, FURTHEST), dialect);
    }

    /** The name of the tag that comes next, or nothing if none does. */
    String comingTag() {
        Matcher tag = input.peek(0) == '[' ? TAG.matcher(text) : null;
        return tag != null && tag.lookingAt() ? tag.group(1) : "";
    }

    /** Whether a game without tags starts here: a move comes next, perhaps after its number, and no words after it. */
    boolean movesAreComing() {
        return dialect.startsGame(text, text.end(MOVE_NUMBER, 0));
    }

    boolean commentIsComing() {
        return input.peek(0) == '{' || dialect.lineCommentSigns().indexOf(input.peek(0)) >= 0;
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

    /** How many of the coming characters a pattern matches. */
    int length(Pattern pattern) {
        return text.end(pattern, 0);
    }
}
