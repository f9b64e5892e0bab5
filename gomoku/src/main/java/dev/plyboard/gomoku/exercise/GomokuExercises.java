package dev.plyboard.gomoku.exercise;

import dev.plyboard.engine.exercise.Exercise;
import dev.plyboard.engine.exercise.Exercises;
import java.util.List;

/** From a row of five to Renju's fouls. */
public final class GomokuExercises implements Exercises {
    @Override
    public List<Exercise<?, ?>> exercises() {
        return List.of(new FiveInARow(), new ExactlyFive(), new DoubleThree());
    }
}
