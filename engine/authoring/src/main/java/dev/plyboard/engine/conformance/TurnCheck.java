package dev.plyboard.engine.conformance;

import static dev.plyboard.engine.conformance.Requirement.HAS_MOVE;
import static dev.plyboard.engine.conformance.Requirement.SIDES;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.RandomPlay;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Until the game is over, some seat has the turn and a move to make; then the outcome ranks and scores its sides. */
final class TurnCheck<B extends Board, M extends Move> implements Check<B, M> {
    @Override
    public void examine(ObservedBoard<B, M> now) {
        int sides = now.game().sides().size();
        now.require(
                SIDES,
                now.toMove().index() < sides,
                "side {} of {} is to move",
                now.toMove().index() + 1,
                sides);
        examineSeats(now, sides);
        now.outcome().ifPresent(outcome -> examineOutcome(now, outcome, sides));
        if (!now.isOver()) {
            now.require(HAS_MOVE, !now.moves().isEmpty(), "the game is not over, but {} has no move", now.toMove());
            Optional<RandomPlay<B, M>> policy = now.game().capability(RandomPlay.class);
            policy.filter(own -> !now.isChanceTurn()).ifPresent(own -> now.randomMove(own, now.dice()));
        }
    }

    private void examineSeats(ObservedBoard<B, M> now, int sides) {
        Set<Side> seated = EnumSet.noneOf(Side.class);
        for (int seat = 0; seat < sides; seat++) {
            Side side = now.rules().sideOf(now.board(), seat);
            now.require(SIDES, side.index() < sides && seated.add(side), "seat {} has no side of its own", seat);
        }
        int seat = now.rules().seatToMove(now.board());
        now.require(SIDES, seat >= 0 && seat < sides, "seatToMove is {}, but there are {} seats", seat, sides);
    }

    private void examineOutcome(ObservedBoard<B, M> now, Outcome outcome, int sides) {
        int winner = outcome.winner().map(Side::index).orElse(0);
        int scores = outcome.scores().size();
        now.require(SIDES, winner < sides, "side {} of {} has won", winner + 1, sides);
        Set<Side> placed = EnumSet.noneOf(Side.class);
        for (Side side : Stream.concat(outcome.leaders().stream(), outcome.losers().stream())
                .toList()) {
            now.require(SIDES, side.index() < sides, "the outcome ranks side {} of {}", side.index() + 1, sides);
            now.require(SIDES, placed.add(side), "the outcome gives {} two places", side);
        }
        now.require(SIDES, outcome.scores().stream().allMatch(Double::isFinite), "a score is no finite number");
        now.require(SIDES, scores == 0 || scores == sides, "the outcome has {} scores for {} sides", scores, sides);
        now.require(
                HAS_MOVE,
                !outcome.onClaim() || !now.moves().isEmpty(),
                "the draw is only on claim, but there is no move to go on with");
    }
}
