package dev.plyboard.cli.options;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.cli.report.ReportedException;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.engine.tree.Table;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Sets up the game and position that a command's options name. */
public final class Tables {
    private final Catalogue catalogue;

    @Inject
    Tables(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    /**
     * A table whose current node is the position asked for.
     *
     * @param gameId may be left out where a record is loaded
     * @throws ReportedException if a move is refused
     */
    public Table<?, ?> open(@Nullable String gameId, GameOptions options, PositionOptions position) {
        if (gameId == null) {
            throw new BadInputException("name a game, or give --load FILE; 'plyboard games' lists the games");
        }
        return open(catalogue.get(gameId), options.choice(), position);
    }

    private static <B extends Board, M extends Move> Table<B, M> open(
            Game<B, M> game, Choice choice, PositionOptions options) {
        Table<B, M> table = new Table<>(
                options.position == null
                        ? new GameTree<>(choice.applyTo(game))
                        : PositionText.read(game, choice, options.position));
        for (String move : options.moves.split("(?U)\\s+")) {
            try {
                if (!move.isEmpty()) {
                    table.play(table.current().read(move, table.game().notation()));
                }
            } catch (IllegalMoveException refused) {
                throw ReportedException.illegal(table.current(), move, refused.violation());
            }
        }
        return table;
    }
}
