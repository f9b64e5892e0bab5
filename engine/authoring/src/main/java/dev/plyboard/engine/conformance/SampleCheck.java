package dev.plyboard.engine.conformance;

import static dev.plyboard.engine.conformance.Requirement.SAMPLE;
import static dev.plyboard.engine.conformance.Requirement.SPECTATOR;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.text.Blame;
import java.util.List;
import java.util.Set;

/** A sample is a board that the viewer might be at, and the game can go on from it. */
final class SampleCheck<B extends Board, M extends Move> implements Check<B, M> {
    private static final int SAMPLES = 2;
    private static final int MOVES_PLAYED = 3;

    @Override
    public void examine(ObservedBoard<B, M> now) {
        for (Viewpoint<B, M> viewer : Viewpoint.allAt(now)) {
            B seen = viewer.seen(now.board());
            Dice dice = now.dice();
            try {
                for (int left = viewer.isDueAt(now) ? SAMPLES : 0; left > 0; left--) {
                    B sample = viewer.sample(seen, dice);
                    compare(now, viewer, seen, sample);
                    playOn(now, sample, dice);
                }
            } catch (UnmetRequirement fault) {
                throw fault;
            } catch (RuntimeException e) {
                throw now.fault(SAMPLE, "the game threw on a sample for {}: {}", viewer, Blame.describe(e));
            }
        }
    }

    private void compare(ObservedBoard<B, M> now, Viewpoint<B, M> viewer, B seen, B sample) {
        if (!viewer.seen(sample).equals(seen)) {
            throw now.fault(
                    SAMPLE,
                    "a sample does not look like the board that {} sees: {}",
                    viewer,
                    Mismatch.between(viewer.seen(sample), seen));
        }
        now.require(
                SAMPLE,
                now.rules().outcome(sample).isEmpty(),
                "the game is over on a sample for {}, who knows that it is not",
                viewer);
        now.require(
                SAMPLE,
                !viewer.chooses(now.board())
                        || Set.copyOf(now.rules().legalMoves(sample)).equals(now.legal()),
                "a sample for {} has other legal moves",
                viewer);
        Viewpoint<B, M> spectator = viewer.spectator();
        if (!spectator.seen(sample).equals(spectator.seen(now.board()))) {
            throw now.fault(
                    SPECTATOR,
                    "a spectator can tell apart two boards that look alike to {}: {}",
                    viewer,
                    Mismatch.between(spectator.seen(sample), spectator.seen(now.board())));
        }
    }

    private void playOn(ObservedBoard<B, M> now, B sample, Dice dice) {
        B board = sample;
        for (int played = 0; played < MOVES_PLAYED && now.rules().outcome(board).isEmpty(); played++) {
            List<M> moves = now.rules().legalMoves(board);
            now.require(SAMPLE, !moves.isEmpty(), "a game from a sample comes to a board with no move and no outcome");
            board = now.rules().play(board, moves.get(dice.below(moves.size())));
        }
    }
}
