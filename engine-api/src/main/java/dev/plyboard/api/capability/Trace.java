package dev.plyboard.api.capability;

import dev.plyboard.api.Board;
import dev.plyboard.api.view.Mark;
import java.util.function.Supplier;

/**
 * Where rules say what they are doing, so that a student can watch. A step is a constant sentence with a pair of braces
 * for each argument, which costs next to nothing while nobody listens. Braces may name the {@link Mark} for the cells
 * in their argument; empty ones mean {@link Mark#FOCUS}, and {@code {plain}} marks nothing. After a
 * colon come the game's own words for that mark, which the legend shows.
 *
 * <pre>{@code
 * trace.step("Visit {}; the queue now holds {queued:stones to visit}", stone, queue);
 * }</pre>
 *
 * <p>A step is shown beside the method that tells it. To keep the telling out of the rules, do it in a subclass or a
 * wrapper, which says with {@link #in} whose step it is.
 */
public final class Trace {
    /** The trace that nobody listens to. */
    public static final Trace OFF = new Trace(false, (template, arguments) -> {});

    private final boolean on;
    private final Listener listener;

    /** Hears the steps, as in {@code Trace.to((template, arguments) -> steps.add(template))}. */
    public interface Listener {
        /** The arguments may change after this returns. */
        void step(String template, Object... arguments);

        default void show(Board board) {}

        default void in(Class<?> rules, String method, String code) {}
    }

    private Trace(boolean on, Listener listener) {
        this.on = on;
        this.listener = listener;
    }

    public static Trace to(Listener listener) {
        return new Trace(true, listener);
    }

    /** The steps that follow are about this board, such as one with a move half made. */
    public void show(Supplier<? extends Board> board) {
        if (on) {
            listener.show(board.get());
        }
    }

    /** The next step belongs to this method, and to the first of its lines that holds this code. */
    public Trace in(Class<?> rules, String method, String code) {
        listener.in(rules, method, code);
        return this;
    }

    public void step(String template, Object first) {
        if (on) {
            listener.step(template, first);
        }
    }

    public void step(String template, Object first, Object second) {
        if (on) {
            listener.step(template, first, second);
        }
    }

    public void step(String template, Object first, Object second, Object third) {
        if (on) {
            listener.step(template, first, second, third);
        }
    }

    public void step(String template, Object first, Object second, Object third, Object fourth) {
        if (on) {
            listener.step(template, first, second, third, fourth);
        }
    }
}
