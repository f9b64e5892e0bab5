package dev.plyboard.gomoku.exercise;

import dev.plyboard.engine.exercise.Mistake;
import java.util.List;

/** The mistakes that both exercises on rows share. Both models look along a line with the same expression. */
final class RowMistakes {
    private static final String LOOK = "board.holds(from.step(line, steps), side)";

    private static final Mistake WRAPS = Mistake.of(
            "wraps-round-edge",
            "a line that wraps round the edge",
            "A line ends at the edge of the board. It does not go on at the other side, as it does with a remainder"
                    + " or with one index for all the points.");

    static final Mistake MISSED_DIAGONAL = Mistake.of(
            "missed-diagonal",
            "one of the two diagonals is missed",
            "There are four lines through a point: across, down, rising and falling.");

    private RowMistakes() {}

    static List<Mistake> shared() {
        return List.of(
                WRAPS.replacing(LOOK, """
                        board.holds(new Point(Math.floorMod(from.x() + steps * line.dx(), board.width()),
                                Math.floorMod(from.y() + steps * line.dy(), board.height())), side)
                                && steps <= board.width()"""),
                wrapsToTheNextRow("+"),
                wrapsToTheNextRow("-"),
                MISSED_DIAGONAL.replacing(", Direction.SOUTH_EAST", ""),
                MISSED_DIAGONAL.replacing(", Direction.NORTH_EAST", ""));
    }

    /** As with one array for all the points, whose rows run up or down. */
    private static Mistake wrapsToTheNextRow(String sign) {
        return WRAPS.replacing(LOOK, """
                board.holds(new Point(Math.floorMod(from.x() + steps * line.dx(), board.width()),
                        from.y() + steps * line.dy() %s Math.floorDiv(from.x() + steps * line.dx(), board.width())), side)
                        && steps <= board.width()""".formatted(sign));
    }
}
