package dev.plyboard.engine.record.pgn;

import dev.plyboard.engine.record.format.ComingText;
import dev.plyboard.engine.record.tagged.Dialect;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Moves as the grammar of PGN has them: symbols, which only the game can judge. */
final class PgnDialect implements Dialect {
    /** A symbol with a digit or a hyphen, which sets it apart from a word; the same with noughts; a result; a null move. */
    private static final Pattern MOVE =
            Pattern.compile("(?:[A-Za-z]{1,4}+[@:]?[a-z]?\\d[\\w=:-]{0,9}+|[Oo0](?:-[Oo0]){1,2}+"
                    + "|OOO?+|--)(?:\\+(?![-/=])|#){0,2}+(?![\\w])|1-0|0-1");

    private static final Pattern IN_TEXT = Pattern.compile("(?<![\\w.])\\d{1,3}\\.[.\\h]*+\\p{L}{1,4}\\d(?!\\d)");
    private static final Pattern DAMAGED = Pattern.compile("(?=.{1,12}$).*\\p{L}\\d.*");

    @Override
    public String id() {
        return Pgn.ID;
    }

    @Override
    public int moveEnd(ComingText text, int start) {
        return text.end(MOVE, start);
    }

    @Override
    public Optional<String> firstIn(String text) {
        return IN_TEXT.matcher(text).results().map(MatchResult::group).findFirst();
    }

    @Override
    public boolean isMeantAsMove(String word, boolean afterNumber) {
        return DAMAGED.matcher(word).matches();
    }

    @Override
    public String lineCommentSigns() {
        return "%;";
    }
}
