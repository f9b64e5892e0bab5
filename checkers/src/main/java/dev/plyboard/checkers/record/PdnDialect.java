package dev.plyboard.checkers.record;

import dev.plyboard.engine.record.format.ComingText;
import dev.plyboard.engine.record.tagged.Dialect;
import dev.plyboard.engine.record.tagged.TaggedGame;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What looks like a move in PDN, by the standard's grammar or not. None may be passed over in silence. */
final class PdnDialect implements Dialect {
    private static final Set<String> RESULTS = Set.of("1-0", "0-1", "2-0", "0-2", "1-1", "0-0", "1/2-1/2", "*");
    private static final Pattern BLANKS = Pattern.compile("[ \t]*+");
    private static final Pattern SQUARE = Pattern.compile("(?i:[a-j])?\\d\\d?+(?!\\d)");

    /** Columns are lined up with spaces, as in "1- 6". In "28x 19-23" the square begins another move. */
    private static final String SIGNED_SQUARE = BLANKS + "(?![xX:][ \t]++" + SQUARE + "-)[-xX:]" + BLANKS + SQUARE;

    /** In "32-28 x19" a second move begins. */
    private static final String IN_THE_SAME_MOVE = "(?![ \t]++[-xX:][^ \t])";

    private static final Pattern BY_NUMBERS = route("\\d", SIGNED_SQUARE);

    /** "c3d4" needs no sign. */
    private static final Pattern BY_NAMES = route("\\D", "(?:" + SIGNED_SQUARE + "|" + SQUARE + ")");

    private static final Pattern WRITABLE =
            Pattern.compile("(?i)[a-j]?\\d\\d?(?:[-x:][a-j]?\\d\\d?|[a-j]\\d\\d?){1,40}");
    private static final Pattern UNSIGNED = Pattern.compile("(?i)\\d{4}|[a-j]:?[a-j]\\d?");

    /** Short moves that no word or number could be taken for: "cd4", "c:e5", "c3:e", "x19" and "28x". */
    private static final Pattern SHORT =
            Pattern.compile("(?i:[a-j][-x:]?[a-j]\\d\\d?|[a-j](?:\\d\\d?)?(?:[x:][a-j](?:\\d\\d?)?){1,20}"
                    + "|x\\d\\d?|[x:][a-j]\\d\\d?|[a-j]?\\d\\d?x)(?![\\p{Alnum}-])");

    /** "3228" and "cd" are moves only where one is due. */
    private static final Pattern BARE = Pattern.compile("(?i:\\d{4}|[a-j]{2})(?![\\p{Alnum}-])");

    /** Russian typists use the Cyrillic letters that look like a, c, e and x. */
    private static final String FILE = "[a-jасе]";

    private static final Pattern BROKEN = Pattern.compile(
            "(?iu)(?=.{1,40}$)(?:" + FILE + "?\\d{1,9}[\\p{Pd}xх×:].*|" + FILE + "\\d?[\\p{Pd}xх×:]?" + FILE + "\\d)");

    private static final Pattern IN_TEXT = Pattern.compile("(?iu)(?<!1/|\\d|\\d{3}-|\\d{3}-\\d\\d-)"
            + "[1-9]\\d?(?:[\\p{Pd}xх×]|- |x )(?!0\\b)\\d\\d?(?!\\d|-\\d{3})|(?<!\\p{L})" + FILE
            + "\\d?[\\p{Pd}xх×:]?" + FILE + "\\d(?!\\d\\d)|(?<!\\d)\\d{1,3}\\.\\h?(?:\\d\\d?:\\d\\d?|[x:]\\w?\\d)");

    private static final Pattern TWO_JUMPS = Pattern.compile("(?i)(\\S{1,150}[x:]([a-j]?\\d\\d?)) \\2([x:]\\S+)");

    private static Pattern route(String initial, String onward) {
        return Pattern.compile("(?=" + initial + ")" + SQUARE + onward + "(?:" + IN_THE_SAME_MOVE + onward + ")*+");
    }

    /** Whether the first move, or else the position, names its squares as in chess. */
    static boolean isAlgebraic(TaggedGame game) {
        return game.firstMove()
                .map(move -> move.matches("(?iu)[x:]?[a-jасе].*"))
                .orElseGet(() -> hasAlgebraicPosition(game));
    }

    static boolean hasAlgebraicPosition(TaggedGame game) {
        return game.tag("FEN").orElse("").matches("(?is).*(?:[,k]|:\\s*[bw])\\s*[a-j]\\d.*");
    }

    @Override
    public String id() {
        return "pdn";
    }

    @Override
    public boolean isWritable(String move) {
        return WRITABLE.matcher(move).matches() && !RESULTS.contains(move);
    }

    @Override
    public Set<String> results() {
        return RESULTS;
    }

    @Override
    public int moveEnd(ComingText text, int start) {
        int end = text.end(BY_NUMBERS, start);
        return end > start ? end : Math.max(text.end(BY_NAMES, start), text.end(SHORT, start));
    }

    @Override
    public int dueMoveEnd(ComingText text) {
        return text.end(BARE, 0);
    }

    @Override
    public boolean leavesMoveDue(String move) {
        return UNSIGNED.matcher(move).matches();
    }

    /** With no number before it, no words may follow the move. */
    @Override
    public boolean startsGame(ComingText text, int afterNumber) {
        int end = moveEnd(text, afterNumber);
        int next = text.end(BLANKS, end);
        boolean word = Character.isLetter(text.peek().applyAsInt(next))
                && !text.has(SQUARE, next)
                && moveEnd(text, next) == next;
        return end > afterNumber && !Character.isDigit(text.peek().applyAsInt(end)) && (afterNumber > 0 || !word);
    }

    /**
     * Some sites write each jump of a capture as a move: "d4xb6 b6xd8". The second cannot be the opponent's, since the
     * piece on that square is the one that has just jumped.
     */
    @Override
    public Optional<String> joined(String move, String next) {
        Matcher jumps = TWO_JUMPS.matcher(move + " " + next);
        return jumps.matches() ? Optional.of(jumps.group(1) + jumps.group(3)) : Optional.empty();
    }

    /** After a move's number, any word with a digit is. */
    @Override
    public boolean isMeantAsMove(String word, boolean afterNumber) {
        return BROKEN.matcher(word).matches()
                || (afterNumber && word.length() <= 40 && word.matches("[\\p{L}\\d][^/]*\\d[^/]*"));
    }

    @Override
    public Optional<String> firstIn(String text) {
        return IN_TEXT.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(move -> !RESULTS.contains(move))
                .findFirst();
    }
}
