package dev.plyboard.cli.play.screen;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.cli.play.game.Programs;
import dev.plyboard.cli.play.game.TerminalGame;
import dev.plyboard.engine.table.Table;
import dev.plyboard.engine.tree.Node;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The thought of the program to move, which goes on in the background. */
final class ProgramThread<B extends Board, M extends Move> implements AutoCloseable {
    private final TerminalGame<B, M> game;
    private @Nullable Thought<B, M> thought;

    private record Thought<B extends Board, M extends Move>(
            Node<B, M> node, long began, Background<Consumer<Table<B, M>>> answer) {}

    ProgramThread(TerminalGame<B, M> game) {
        this.game = game;
    }

    /** Sets the program to move thinking, unless it is already, and says whether it has its answer. */
    boolean isReady() {
        if (thought == null) {
            Programs<B, M> programs = game.programs();
            thought = new Thought<>(
                    game.shown().current(),
                    game.now(),
                    new Background<>(
                            programs.questionAt(game.shown(), game::now), programs.canBeHurried(game.mover())));
        }
        return thought.answer().isDone();
    }

    /** How long the thought has lasted. */
    long spent() {
        return thought == null ? 0 : game.now() - thought.began();
    }

    /** The answer that is ready, or what the program threw. */
    Consumer<Table<B, M>> take() {
        Background<Consumer<Table<B, M>>> answer =
                Objects.requireNonNull(thought).answer();
        thought = null;
        return answer.take();
    }

    /** Gives up a thought about a position that the game has left. */
    void follow() {
        if (thought != null && !game.isAt(thought.node())) {
            close();
        }
    }

    @Override
    public void close() {
        if (thought != null) {
            thought.answer().giveUp();
            thought = null;
        }
    }
}
