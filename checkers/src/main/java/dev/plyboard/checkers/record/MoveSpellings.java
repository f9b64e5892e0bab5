package dev.plyboard.checkers.record;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What looks like a move in PDN, apart from those of the standard's grammar. None may be passed over in silence. */
final class MoveSpellings {
    /** Short moves that no word or number could be taken for: "cd4", "c:e5", "c3:e", "x19" and "28x". */
    static final Pattern SHORT =
            Pattern.compile("(?i:[a-j][-x:]?[a-j]\\d\\d?|[a-j](?:\\d\\d?)?(?:[x:][a-j](?:\\d\\d?)?){1,20}"
                    + "|x\\d\\d?|[x:][a-j]\\d\\d?|[a-j]?\\d\\d?x)(?![\\p{Alnum}-])");

    /** "3228" and "cd" are moves only where one is due. */
    static final Pattern BARE = Pattern.compile("(?i:\\d{4}|[a-j]{2})(?![\\p{Alnum}-])");

    /** Russian typists use the Cyrillic letters that look like a, c, e and x. */
    private static final String FILE = "[a-jасе]";

    private static final Pattern BROKEN = Pattern.compile(
            "(?iu)(?=.{1,40}$)(?:" + FILE + "?\\d{1,9}[\\p{Pd}xх×:].*|" + FILE + "\\d?[\\p{Pd}xх×:]?" + FILE + "\\d)");

    private static final Pattern IN_TEXT = Pattern.compile("(?iu)(?<!1/|\\d|\\d{3}-|\\d{3}-\\d\\d-)"
            + "[1-9]\\d?(?:[\\p{Pd}xх×]|- |x )(?!0\\b)\\d\\d?(?!\\d|-\\d{3})|(?<!\\p{L})" + FILE
            + "\\d?[\\p{Pd}xх×:]?" + FILE + "\\d(?!\\d\\d)|(?<!\\d)\\d{1,3}\\.\\h?(?:\\d\\d?:\\d\\d?|[x:]\\w?\\d)");

    private static final Pattern TWO_JUMPS = Pattern.compile("(?i)(\\S{1,150}[x:]([a-j]?\\d\\d?)) \\2([x:]\\S+)");

    private MoveSpellings() {}

    /**
     * Some sites write each jump of a capture as a move: "d4xb6 b6xd8". The second cannot be the opponent's, since the
     * piece on that square is the one that has just jumped.
     */
    static Optional<String> joined(String move, String next) {
        Matcher jumps = TWO_JUMPS.matcher(move + " " + next);
        return jumps.matches() ? Optional.of(jumps.group(1) + jumps.group(3)) : Optional.empty();
    }

    /** Whether a word among the moves is meant as one. After a move's number, any word with a digit is. */
    static boolean isMeantAsMove(String word, boolean afterNumber) {
        return BROKEN.matcher(word).matches()
                || (afterNumber && word.length() <= 40 && word.matches("[\\p{L}\\d][^/]*\\d[^/]*"));
    }

    /** The first thing in a text that looks like a move, and not like a date or a result. */
    static Optional<String> firstIn(String text) {
        return IN_TEXT.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(move -> !PdnTokens.RESULTS.contains(move))
                .findFirst();
    }
}
