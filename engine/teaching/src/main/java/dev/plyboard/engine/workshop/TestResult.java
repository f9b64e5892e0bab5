package dev.plyboard.engine.workshop;

import dev.plyboard.api.Game;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.PlainText;
import java.util.List;
import java.util.Objects;

/** A case, and what a student's method made of it. */
record TestResult<C extends Record, A>(TestCase<C, A> test, CallResult reply) {

    boolean failed() {
        return !reply.is(test.answer());
    }

    Counterexample drawn(Game<?, ?> game, RequiredMethod signature) {
        C given = test.given();
        Scene board = Scene.of(test.exercise().view(given), game);
        return new Counterexample(
                test.exercise().question(given),
                board,
                test.pieces(),
                yours(board, game),
                show(test.expected(), game),
                reply.printed(),
                new JUnitSource(signature).test("counterexample", given, test.expected()),
                List.of());
    }

    @SuppressWarnings("unchecked") // The method's return type was checked, and a failed cast is caught.
    private Counterexample.Answer yours(Scene bare, Game<?, ?> game) {
        if (!reply.answered()) {
            return new Counterexample.Answer("no answer", bare);
        }
        try {
            return show((A) ValueText.readLike(reply.text(), test.expected()), game);
        } catch (RuntimeException senseless) {
            // A student may return what no exercise expects, such as null or a piece of no game.
            return new Counterexample.Answer(PlainText.excerpt(reply.text()), bare);
        }
    }

    private Counterexample.Answer show(A answer, Game<?, ?> game) {
        View view = test.exercise().view(test.given(), answer);
        view.places()
                .forEach(place -> place.piece()
                        .ifPresent(piece -> Objects.checkIndex(
                                piece.side().index(), game.sides().size())));
        return new Counterexample.Answer(test.exercise().describe(answer), Scene.of(view, game));
    }
}
