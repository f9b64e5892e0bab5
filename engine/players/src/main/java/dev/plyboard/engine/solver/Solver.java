package dev.plyboard.engine.solver;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Rules;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.api.capability.Hidden;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongConsumer;

/**
 * Proves the value of a position, or says what ran out. A small game is solved whole. A larger one is searched for a
 * proof, and if that leaves time it too is solved whole, which alone can prove a draw by endless play.
 */
public final class Solver<B extends Board, M extends Move> {
    /** So many positions take a second or two to solve whole. */
    private static final long SMALL = 250_000;

    private static final long BYTES_A_POSITION = 400;

    private final Rules<B, M> rules;
    private final B board;
    private final Function<B, Object> keys;
    private final long mostPositions;
    private final LongConsumer progress;

    /**
     * A solver for one board.
     *
     * @param progress hears how many positions are held
     * @throws BadInputException if the game has no values to prove
     */
    public Solver(Game<B, M> game, B board, long mostPositions, LongConsumer progress) {
        if (game.sides().size() != 2) {
            throw new BadInputException("only a game for two can be solved, and this one is for "
                    + game.sides().size());
        } else if (Chance.in(game).isPresent() || Hidden.in(game).isPresent()) {
            throw new BadInputException(game.id() + " has luck or secrets, so no position of it has a certain value");
        }
        rules = game.rules();
        this.board = board;
        this.mostPositions = mostPositions;
        this.progress = progress;
        keys = BoardKeys.exact(rules, board);
    }

    /** About how many positions the heap has room for. */
    public static long roomForPositions() {
        return Runtime.getRuntime().maxMemory() / BYTES_A_POSITION;
    }

    public Solution<M> solve(Duration time) {
        long began = System.nanoTime();
        long nanos = time.toNanos();
        Solution<M> small = attempt(this::whole, began + nanos / 4, Math.min(SMALL, mostPositions));
        if (small.value().isPresent()) {
            return small;
        }
        Solution<M> searched = attempt(
                allowance -> new ProofSearch<>(rules, keys, allowance).solve(board),
                began + nanos * 3 / 4,
                mostPositions);
        if (searched.value().isPresent()) {
            return searched;
        }
        Solution<M> large = attempt(this::whole, began + nanos, mostPositions);
        return large.value().isPresent() || large.positions() > searched.positions() ? large : searched;
    }

    private Solution<M> attempt(Function<Allowance, Optional<Solution<M>>> stage, long deadline, long room) {
        Allowance allowance = new Allowance(deadline, room, progress);
        try {
            return stage.apply(allowance)
                    .orElseGet(() -> Solution.stopped(Solution.Shortage.TIME, allowance.positions()));
        } catch (Allowance.SpentException e) {
            return Solution.stopped(e.shortage, allowance.positions());
        } catch (OutOfMemoryError e) {
            // Boards differ widely in size. All that the stage held is free again here.
            return Solution.stopped(Solution.Shortage.MEMORY, allowance.positions());
        }
    }

    /** With their past, the boards of even a tiny game are too many. So it is left out, wherever that is seen to be sound. */
    private Optional<Solution<M>> whole(Allowance allowance) {
        BoardKeys parts = new BoardKeys();
        if (parts.hasPast(board)) {
            GameGraph<B, M> graph = new GameGraph<>(rules, board, parts::withoutPast, allowance);
            if (RepetitionCheck.passes(graph, rules, board, allowance)) {
                return Optional.of(graph.solution(board));
            }
        }
        return Optional.of(new GameGraph<>(rules, board, keys, allowance).solution(board));
    }
}
