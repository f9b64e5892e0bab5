package dev.plyboard.cli.play.menu;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.cli.board.BoardPicture;
import dev.plyboard.cli.fullscreen.Frame;
import dev.plyboard.engine.scene.SamplePosition;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.Blame;
import dev.plyboard.engine.tree.Watchdog;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;

/** The boards that the menu shows. A game that throws gives a {@link BadInputException}, and leaves the menu standing. */
final class MenuPreviews {
    private final Map<String, Scene> samples = new HashMap<>();

    Scene underWay(Game<?, ?> game) {
        return samples.computeIfAbsent(game.id(), any -> guarded(game, () -> SamplePosition.of(game)));
    }

    /** The start under a form's settings, all of which must be right. */
    Scene atStart(Game<?, ?> game, GameForm form) {
        return guarded(game, () -> {
            form.setup();
            return startOf(form.game());
        });
    }

    /** Draws a scene from a column on, in the first so many rows. */
    static void drawOn(Frame frame, Scene scene, boolean colourful, int left, int room) {
        List<AttributedString> rows = BoardPicture.of(
                        scene, colourful, any -> left + any.width() <= frame.width() && any.height() <= room)
                .rows(Map.of());
        IntStream.range(0, Math.min(room, rows.size())).forEach(index -> frame.put(left, index, rows.get(index)));
    }

    private static Scene guarded(Game<?, ?> game, Supplier<Scene> drawing) {
        try {
            return Watchdog.USUAL.guard(game, drawing);
        } catch (BadInputException wrong) {
            throw wrong;
        } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError fault) {
            throw new BadInputException("this game cannot be shown: " + Blame.describe(fault), fault);
        }
    }

    private static <B extends Board> Scene startOf(Game<B, ?> game) {
        return Scene.of(game.view(game.rules().start()), game);
    }
}
