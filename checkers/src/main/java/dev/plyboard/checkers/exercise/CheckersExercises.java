package dev.plyboard.checkers.exercise;

import dev.plyboard.engine.exercise.Exercise;
import dev.plyboard.engine.exercise.Exercises;
import java.util.List;

/** From a single step to the end of the game, all on the English board. */
public final class CheckersExercises implements Exercises {
    @Override
    public List<Exercise<?, ?>> exercises() {
        return List.of(new SingleMoves(), new MultiJump(), new EndOfGame());
    }
}
