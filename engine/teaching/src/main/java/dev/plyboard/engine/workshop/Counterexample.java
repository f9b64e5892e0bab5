package dev.plyboard.engine.workshop;

import dev.plyboard.engine.scene.Scene;
import java.util.List;

/**
 * A case that a submission gets wrong.
 *
 * @param pieces how many stand on its board
 * @param printed the start of what the student's code printed on this case
 * @param test the case as a JUnit test, or nothing for a game
 * @param moves those that lead to it, in a game
 */
public record Counterexample(
        String question,
        Scene given,
        int pieces,
        Answer yours,
        Answer expected,
        String printed,
        String test,
        List<String> moves) {

    /** An answer in words, and drawn. */
    public record Answer(String words, Scene scene) {}
}
