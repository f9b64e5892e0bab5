package dev.plyboard.engine.conformance;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import java.util.List;

/** Watches one game from its start, and throws a {@link UnmetRequirement} at what it does not accept. */
interface Check<B extends Board, M extends Move> {
    void examine(ObservedBoard<B, M> now);

    /** The game goes on from the moment last examined with this move. */
    default void follow(M move) {}

    /** The game goes no further. */
    default void finish(ObservedBoard<B, M> last) {}

    /** New checks for a new game. Each may rely on what those before it have found true. */
    static <B extends Board, M extends Move> List<Check<B, M>> all() {
        return List.of(
                new DeclarationCheck<>(),
                new ValueCheck<>(),
                new TurnCheck<>(),
                new ChanceCheck<>(),
                new LegalityCheck<>(),
                new PresentationCheck<>(),
                new SetUpCheck<>(),
                new SeenBoardCheck<>(),
                new SecrecyCheck<>(),
                new SampleCheck<>(),
                new CursorCheck<>());
    }
}
