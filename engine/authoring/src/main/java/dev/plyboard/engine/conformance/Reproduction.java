package dev.plyboard.engine.conformance;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.engine.tree.Watchdog;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Tries to bring a failure about again in other games, under the one check that failed, and keeps the shortest game in
 * which it does. Each attempt is charged to an allowance.
 */
final class Reproduction<B extends Board, M extends Move> implements FailingGame<B, M> {
    final Game<B, M> game;
    final Requirement requirement;

    private final long seed;
    private final Class<?> check;
    private final UnmetRequirement fault;

    /** Read by the watchdog's thread, if an attempt gets stuck. */
    private volatile CheckedGame<B, M> best;

    private long effortLeft;
    private long deadline;

    Reproduction(Game<B, M> game, long seed, CheckedGame<B, M> failed) {
        this.game = game;
        this.seed = seed;
        best = failed;
        fault = Objects.requireNonNull(failed.fault);
        requirement = fault.requirement;
        // What went wrong between the checks was a move's choice or its playing, which these two try as well.
        Class<?> between = requirement == Requirement.RANDOM_PLAY ? TurnCheck.class : ValueCheck.class;
        check = failed.checking == null ? between : failed.checking;
    }

    CheckedGame<B, M> best() {
        return best;
    }

    /** The moves of the shortest failing game so far. */
    @Override
    public int length() {
        return best.moves.size();
    }

    /** Starts a new allowance. The effort is what usually runs out, and is the same on any machine. */
    void allow(long effort, Duration time) {
        effortLeft = effort;
        deadline = System.nanoTime() + time.toNanos();
    }

    void charge(long effort) {
        effortLeft -= effort;
    }

    @Override
    public Game<B, M> game() {
        return game;
    }

    @Override
    public List<M> moves() {
        return best.moves;
    }

    @Override
    public void tryMoves(List<M> moves) {
        replay(moves);
    }

    @Override
    public boolean isSpent() {
        Watchdog.beat();
        return effortLeft <= 0 || System.nanoTime() - deadline >= 0;
    }

    /** Plays these moves from the start as far as they are legal, and looks thoroughly at the board after the last. */
    CheckedGame<B, M> replay(List<M> moves) {
        CheckedGame<B, M> attempt = new CheckedGame<>(game, seed, check::isInstance);
        attempt.run(
                () -> game.rules().start(),
                moves.size(),
                now -> moves.stream().skip(now.ply()).findFirst().filter(now.legal()::contains));
        charge(attempt.effort);
        if (fails(attempt) && attempt.moves.size() < length()) {
            best = attempt;
        }
        return attempt;
    }

    /** Looks at the board that these moves lead to, and at none on the way. */
    CheckedGame<B, M> examine(List<M> moves, B board) {
        CheckedGame<B, M> attempt = new CheckedGame<>(game, seed, check::isInstance);
        attempt.moves.addAll(moves);
        attempt.run(() -> board, moves.size(), now -> Optional.empty());
        charge(attempt.effort);
        return attempt;
    }

    boolean fails(CheckedGame<B, M> attempt) {
        return attempt.fault != null && attempt.fault.isLike(fault);
    }
}
