import static dev.plyboard.api.Side.BLACK;
import static dev.plyboard.api.Side.WHITE;

import dev.plyboard.api.*;
import dev.plyboard.api.grid.*;
import dev.plyboard.api.view.*;
import java.util.*;

/** Each disc played must outflank opposing discs, which turn over. When neither side can move, more discs win. */
public class Reversi extends GridGame<Move> {
    @Override
    public GridBoard start() {
        Grid<Side> grid = Diagram.read("""
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . . X O . . .
                . . . O X . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                """);
        return GridBoard.of(grid, BLACK);
    }

    /** A player who cannot outflank anything must pass, and nobody else may. */
    @Override
    public List<Move> legalMoves(GridBoard board) {
        List<Move> placements = placements(board.grid(), board.toMove());
        return placements.isEmpty() ? List.of(Pass.PASS) : placements;
    }

    @Override
    public Optional<Violation> check(GridBoard board, Move move) {
        return move instanceof Point point
                        && board.grid().isEmpty(point)
                        && !legalMoves(board).contains(point)
                ? Optional.of(Violation.of("must-outflank", "a disc on {} would turn nothing over", point))
                : super.check(board, move);
    }

    @Override
    public GridBoard play(GridBoard board, Move move) {
        if (move instanceof Point point) {
            List<Point> won = outflanked(board.grid(), point, board.toMove());
            won.add(point);
            return board.place(won);
        }
        return board.pass();
    }

    @Override
    public Optional<Outcome> outcome(GridBoard board) {
        Grid<Side> grid = board.grid();
        return placements(grid, BLACK).isEmpty() && placements(grid, WHITE).isEmpty()
                ? Optional.of(Outcome.byScore("more discs", grid.count(BLACK), grid.count(WHITE)))
                : Optional.empty();
    }

    @Override
    public View view(GridBoard board) {
        return super.view(board)
                .withSurface(View.Surface.FELT)
                .withCounter(BLACK, "discs", board.grid().count(BLACK))
                .withCounter(WHITE, "discs", board.grid().count(WHITE));
    }

    private static List<Move> placements(Grid<Side> grid, Side mover) {
        return grid.emptyPoints().stream()
                .filter(point -> !outflanked(grid, point, mover).isEmpty())
                .map(Move.class::cast)
                .toList();
    }

    /** A disc outflanks each unbroken run of opposing discs that has one of the mover's at its far end. */
    private static List<Point> outflanked(Grid<Side> grid, Point played, Side mover) {
        List<Point> discs = new ArrayList<>();
        for (Direction direction : Direction.ALL) {
            int run = grid.run(played, direction, mover.opponent());
            if (run > 0 && grid.holds(played.step(direction, run + 1), mover)) {
                discs.addAll(grid.ray(played, direction).subList(0, run));
            }
        }
        return discs;
    }
}
