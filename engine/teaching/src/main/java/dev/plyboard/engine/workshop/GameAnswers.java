package dev.plyboard.engine.workshop;

import dev.plyboard.api.Settings;
import dev.plyboard.engine.comparison.LocalGame;
import dev.plyboard.engine.compiler.GameClasses;
import org.jspecify.annotations.Nullable;

/** The other end of a {@link SubmittedGame}: in the submission's JVM, it makes the student's game and answers for it. */
final class GameAnswers {
    private static final int LONGEST_ANSWER = 500_000;

    private final Class<?> type;
    private final Settings settings;
    private @Nullable LocalGame<?, ?> game;

    GameAnswers(Class<?> type, Settings settings) {
        this.type = type;
        this.settings = settings;
    }

    CallResult to(String request) {
        try {
            SubmittedGame.Request asked = WorkshopJson.read(request, SubmittedGame.Request.class);
            Object answer = asked.draw()
                    ? game().draw(asked.line()).map(PortableScene::of).stream().toList()
                    : game().at(asked.line(), asked.asked());
            return CallResult.answer(WorkshopJson.write(answer), LONGEST_ANSWER);
        } catch (Throwable thrown) {
            return CallResult.threw(thrown);
        }
    }

    private LocalGame<?, ?> game() throws ReflectiveOperationException {
        if (game == null) {
            game = new LocalGame<>(GameClasses.make(type).with(settings));
        }
        return game;
    }
}
