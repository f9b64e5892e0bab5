package dev.plyboard.engine.conformance;

import static dev.plyboard.engine.conformance.Requirement.CHANCE;
import static dev.plyboard.engine.conformance.Requirement.WEIGHTS;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Roll;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.api.capability.DiceGame;

/** Luck throws the dice and nothing else, by weights that are sound. */
final class ChanceCheck<B extends Board, M extends Move> implements Check<B, M> {
    @Override
    public void examine(ObservedBoard<B, M> now) {
        if (now.isChanceTurn()) {
            examineRolls(now, Chance.in(now.game()).orElseThrow());
        } else if (!now.isOver()) {
            for (M move : now.moves()) {
                now.require(
                        CHANCE,
                        !(move instanceof Roll),
                        "{} may choose the roll {}, as this is no chance turn",
                        now.toMove(),
                        move);
            }
        }
    }

    private void examineRolls(ObservedBoard<B, M> now, Chance<B, M> chance) {
        boolean hasDice = now.game() instanceof DiceGame<?> && now.moves().get(0) instanceof Roll;
        for (M roll : now.moves()) {
            now.require(
                    CHANCE,
                    !hasDice || roll instanceof Roll,
                    "{} is listed among rolls, so luck would choose it",
                    roll);
            int weight = chance.weight(now.board(), roll);
            now.require(WEIGHTS, weight >= 1, "the roll {} weighs {}", roll, weight);
            now.require(
                    WEIGHTS,
                    weight == chance.weight(now.board(), roll),
                    "asked twice, weight gave the roll {} two weights",
                    roll);
        }
    }
}
