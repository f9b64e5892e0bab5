package dev.plyboard.cli.play.game;

import dev.plyboard.cli.console.Columns;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.console.Style;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.PlainText;
import java.util.List;
import java.util.function.Supplier;

/** Where a game's words and boards go: down a dialogue, or onto a screen that is drawn in place. */
public interface GameOutput {
    void say(String text);

    void say(Style style, String text);

    /** Items one space apart, on as many lines as they need. */
    default void sayAll(List<String> items) {
        PlainText.wrap(items, Columns.SCREEN).forEach(this::say);
    }

    void draw(Scene scene);

    /**
     * Tells an answer that takes a while to find. A screen goes on meanwhile, and drops it if anything else happens first.
     *
     * @param doing what is shown until then
     * @param canBeHurried whether the work is none the worse for being interrupted
     * @param work finds the answer on any thread, and gives the step that tells it
     */
    default void tellWhenFound(String doing, boolean canBeHurried, Supplier<Runnable> work) {
        work.get().run();
    }

    /** Something that went wrong outside the dialogue, such as a fault in a plugin. */
    void alarm(String message, Throwable cause);

    /** Leaves nothing to be seen of what has been said and drawn. */
    void clear();

    /** What follows tells of another position. */
    default void turnPage() {}

    default void report(Supplier<Fields> report) {}

    default boolean hasJustSaid(String text) {
        return false;
    }

    /** What the keys do, to stand before the help on the words. */
    default String keys() {
        return "";
    }

    /** Whether the result, the count and the moves are always in view, as on the full screen. */
    boolean isInPlace();
}
