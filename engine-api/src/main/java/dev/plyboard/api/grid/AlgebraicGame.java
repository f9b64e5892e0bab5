package dev.plyboard.api.grid;

import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.PgnMoves;
import dev.plyboard.api.view.Look;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A {@link FenGame} whose moves are also named by their piece and their goal: {@code Nf3}, {@code exd5}, {@code e8=Q}. They
 * may be typed so, and its records are PGN. The last of its kinds is written without a letter.
 *
 * <pre>{@code
 * public List<String> pgnVariants() { return List.of("Minichess"); }
 * }</pre>
 */
public abstract class AlgebraicGame<K extends Enum<K>> extends FenGame<K> implements PgnMoves<FenBoard<K>, PieceMove> {
    private final K unlettered;

    protected AlgebraicGame(String start, Grid<Chessman<K>> shape, String letters, K[] kinds, Look first, Look second) {
        super(start, shape, letters, kinds, first, second);
        unlettered = kinds[kinds.length - 1];
    }

    /** The name of a move that is not written by its piece and goal, or none. In it, a nought is read as an O. */
    protected String specialName(FenBoard<K> board, PieceMove move) {
        return "";
    }

    /** What follows the text of the move that led to a board: "+", "#" or nothing. */
    protected String suffix(FenBoard<K> reached) {
        return "";
    }

    @Override
    public boolean numbersInPairs() {
        return true;
    }

    /** What is typed comes in small letters, so a piece's letter may be taken for a file's. */
    @Override
    protected Optional<PieceMove> parse(FenBoard<K> board, String text) {
        List<PieceMove> named = matching(board, text, "(?i)");
        if (named.size() > 1) {
            throw new IllegalMoveException(Violation.of(Violation.MALFORMED, "'{}' could be any of {}", text, named));
        }
        return super.parse(board, text).or(named.stream()::findFirst);
    }

    @Override
    public final List<PieceMove> readPgn(FenBoard<K> board, String text) {
        return matching(board, text, "");
    }

    /** The piece, as much of its point as tells it from its like, x for a capture, and its goal. */
    @Override
    public final String writePgn(FenBoard<K> board, PieceMove move) {
        String suffix = suffix(rules().play(board, move));
        String from = move.from().toString();
        K kind = board.kindOn(move.from());
        if (!specialName(board, move).isEmpty()) {
            return specialName(board, move) + suffix;
        } else if (kind == unlettered) {
            String promotion =
                    move.promotion().isEmpty() ? "" : "=" + move.promotion().toUpperCase(Locale.ROOT);
            return (move.files() == 0 ? "" : from.charAt(0) + "x") + move.to() + promotion + suffix;
        }
        String goal = (board.isEmpty(move.to()) ? "" : "x") + move.to() + suffix;
        return Stream.of("", from.substring(0, 1), from.substring(1), from)
                .map(origin -> letter(kind) + origin + goal)
                .filter(text -> readPgn(board, text).size() <= 1)
                .findFirst()
                .orElse(move.toString());
    }

    @Override
    public final int moveNumber(FenBoard<K> board) {
        return board.number();
    }

    private List<PieceMove> matching(FenBoard<K> board, String text, String flags) {
        return rules().legalMoves(board).stream()
                .filter(move -> text.contains(move.to().toString())
                        || !specialName(board, move).isEmpty())
                .filter(move -> text.matches(flags + spellings(board, move) + "[+#]*"))
                .toList();
    }

    /** A pattern for the ways to write a move. */
    private String spellings(FenBoard<K> board, PieceMove move) {
        String file = move.from().toString().substring(0, 1);
        String rank = "(" + move.from().toString().substring(1) + ")?";
        K kind = board.kindOn(move.from());
        if (!specialName(board, move).isEmpty()) {
            return specialName(board, move).replace("O", "[Oo0]").replace("-", "-?");
        } else if (kind == unlettered) {
            String origin = move.files() == 0 ? "(" + move.from() + "-?)?" : file + rank + "x?";
            return origin + move.to() + "(?i)=?" + move.promotion();
        }
        return letter(kind) + file + "?" + rank + "[-x]?" + move.to();
    }
}
