package dev.plyboard.engine.conformance;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.tree.Watchdog;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The search for the shortest game that shows a failure. It tries to bring that about again in other games, under the
 * one check that failed, and charges each attempt to an allowance.
 */
final class ShortestFailure<B extends Board, M extends Move> implements FailingGame<B, M> {
    /** An eighth of all that one failure may cost, in the unit of {@link Sampling#effort}. */
    private static final long SHARE = 1_000_000;

    final Requirement requirement;
    private final Game<B, M> game;
    private final Sampling sampling;
    private final Class<?> check;
    private final UnmetRequirement fault;

    /** Read by the watchdog's thread, if an attempt gets stuck. */
    private volatile CheckedGame<B, M> best;

    private long effortLeft;
    private long deadline;

    ShortestFailure(Game<B, M> game, Sampling sampling, CheckedGame<B, M> failed) {
        this.game = game;
        this.sampling = sampling;
        best = failed;
        fault = Objects.requireNonNull(failed.fault);
        requirement = fault.requirement;
        // What went wrong between the checks was a move's choice or its playing, which these two try as well.
        Class<?> between = requirement == Requirement.RANDOM_PLAY ? TurnCheck.class : ValueCheck.class;
        check = failed.checking == null ? between : failed.checking;
    }

    /** Leaves the shortest game that it finds as the {@link #best}. */
    Shrinking run() {
        try {
            return new Watchdog(sampling.patience()).run(this::search);
        } catch (Watchdog.StuckException onAnotherFault) {
            return Shrinking.UNFINISHED;
        }
    }

    private Shrinking search() {
        Duration share = sampling.shrinking().dividedBy(8);
        MoveEdits<B, M> edits = new MoveEdits<>(this);
        // 1. Drop what plainly has no part in it, so that the search below knows where to stop.
        allow(SHARE, share);
        edits.dropRuns();
        // 2. Try every shorter game. That proves nothing if the fault comes and goes.
        allow(3 * SHARE, share.multipliedBy(3));
        boolean repeats = requirement != Requirement.DETERMINISM
                && requirement != Requirement.RANDOM_PLAY
                && fails(replay(best.moves));
        int atLeast = new BreadthFirstSearch<>(this).run();
        int proven = repeats ? atLeast : 0;
        if (length() <= proven) {
            return Shrinking.SHORTEST;
        }
        // 3. Where they are too many, edit the game for as long as that helps.
        allow(SHARE / 2, share);
        edits.tryOtherGames(new Dice(sampling.seed()));
        allow(3 * SHARE, share.multipliedBy(3));
        boolean finished = edits.reduce();
        if (length() <= proven) {
            return Shrinking.SHORTEST;
        }
        return finished ? Shrinking.IRREDUCIBLE : Shrinking.UNFINISHED;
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
    private void allow(long effort, Duration time) {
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
        CheckedGame<B, M> attempt = new CheckedGame<>(game, sampling.seed(), check);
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
        CheckedGame<B, M> attempt = new CheckedGame<>(game, sampling.seed(), check);
        attempt.moves.addAll(moves);
        attempt.run(() -> board, moves.size(), now -> Optional.empty());
        charge(attempt.effort);
        return attempt;
    }

    boolean fails(CheckedGame<B, M> attempt) {
        return attempt.fault != null && attempt.fault.isLike(fault);
    }
}
