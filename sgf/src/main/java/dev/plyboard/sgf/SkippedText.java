package dev.plyboard.sgf;

import dev.plyboard.engine.record.format.ComingText;
import dev.plyboard.engine.record.format.RecordInput;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What was passed over on the way to a game or to the end, which may be the mail around a record or a part of one.
 *
 * @param node the line of the first move that stands in a node, as in {@code ;B[dd]}
 * @param mention the line of the first move that stands by itself, as it may in a sentence
 */
record SkippedText(Optional<Integer> node, Optional<Integer> mention) {
    /** A node follows the bracket, so it is no smiley. */
    private static final Pattern GAME = Pattern.compile("\\(\\s*+;\\s*+\\p{Alnum}++\\s*+\\[");

    /** First on its line, a game may also have an empty root, or lack the semicolon as some servers' do. */
    private static final Pattern GAME_ON_NEW_LINE = Pattern.compile(GAME + "|\\(\\s*+(?:;\\s*+[;()]|[A-Z]++\\[)");

    private static final String BEFORE_NEW_LINE = "\n\r)\uFEFF";
    private static final Pattern MOVE = Pattern.compile("(?i)[BW]\\[(?:\\p{L}.)?]");

    /** Its first match in a text ends where {@link #skip} would stop. */
    static final Pattern UP_TO_GAME =
            Pattern.compile("(?<![^" + BEFORE_NEW_LINE + "])[ \t]*+(?=" + GAME_ON_NEW_LINE + ")|(?=" + GAME + ")");

    /** Leaves the input at the bracket that opens the next game, or at its end. */
    static SkippedText skip(RecordInput input) {
        Optional<Integer> node = Optional.empty();
        Optional<Integer> mention = Optional.empty();
        ComingText ahead = new ComingText(input::peek, SgfLookahead.FURTHEST);
        boolean newLine = true;
        int previous = '\n';
        int previousSign = '\n';
        while (!input.atEnd() && !(input.peek(0) == '(' && ahead.has(newLine ? GAME_ON_NEW_LINE : GAME, 0))) {
            if (!Character.isLetter(previous) && input.peek(1) == '[' && ahead.has(MOVE, 0)) {
                if (previousSign == ';' || previousSign == ']') {
                    node = node.or(() -> Optional.of(input.line()));
                } else {
                    mention = mention.or(() -> Optional.of(input.line()));
                }
            }
            previous = input.skip();
            previousSign = Character.isWhitespace(previous) ? previousSign : previous;
            newLine = BEFORE_NEW_LINE.indexOf(previous) >= 0 || (newLine && " \t".indexOf(previous) >= 0);
        }
        return new SkippedText(node, mention);
    }
}
