package dev.plyboard.engine.conformance;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.engine.tree.Watchdog;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One game played under the checks. It keeps what a report needs, as the game may not be able to tell it twice. */
final class CheckedGame<B extends Board, M extends Move> {
    static final int NEVER = -1;

    /** What a position costs to look at beyond its moves and cells, in the same unit. */
    private static final int OVERHEAD = 20;

    /** The moves chosen, the last of which may be one that could not be played. */
    final List<M> moves = new ArrayList<>();

    final List<String> texts = new ArrayList<>();

    @Nullable
    ObservedBoard<B, M> last;

    /** The board after all the moves, if they could be played. */
    @Nullable
    B reached;

    @Nullable
    UnmetRequirement fault;

    /** The kind of check that was at work last, if one was. */
    @Nullable
    Class<?> checking;

    long effort;

    private final Game<B, M> game;
    private final long seed;
    private final List<Check<B, M>> checks;

    /** A game under the checks of one class, which may be {@link Check} itself. */
    CheckedGame(Game<B, M> game, long seed, Class<?> wanted) {
        this.game = game;
        this.seed = seed;
        checks = Check.<B, M>all().stream().filter(wanted::isInstance).toList();
    }

    /**
     * Plays the moves that a chooser gives, until it gives none, the game ends or a check fails.
     *
     * @param thoroughAt after how many moves the checks take no samples, or {@link #NEVER}
     */
    void run(Supplier<B> start, int thoroughAt, Function<ObservedBoard<B, M>, Optional<M>> chooser) {
        try {
            B board = start.get();
            while (true) {
                Watchdog.beat();
                reached = board;
                effort += OVERHEAD;
                ObservedBoard<B, M> now = ObservedBoard.of(game, seed, moves.size(), moves.size() == thoroughAt, board);
                last = now;
                effort += now.moves().size() + now.view().places().size();
                each(check -> check.examine(now));
                Optional<M> next = now.isOver() ? Optional.empty() : chooser.apply(now);
                if (next.isEmpty()) {
                    each(check -> check.finish(now));
                    return;
                }
                texts.add(now.text(next.get()));
                moves.add(next.get());
                reached = null;
                board = now.after(next.get());
                each(check -> check.follow(next.get()));
            }

        } catch (RuntimeException | Error e) {
            fault = UnmetRequirement.thrown(e, "");
        }
    }

    private void each(Consumer<Check<B, M>> step) {
        for (Check<B, M> check : checks) {
            checking = check.getClass();
            step.accept(check);
            Watchdog.beat();
        }
        checking = null;
    }
}
