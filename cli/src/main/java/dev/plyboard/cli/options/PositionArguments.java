package dev.plyboard.cli.options;

import dev.plyboard.engine.tree.Node;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A mixin for a command that works on one position: the game, its settings, and the way to the position. */
public final class PositionArguments {
    @Parameters(arity = "0..1", paramLabel = "GAME", description = "The game. A loaded record usually tells it.")
    @Nullable
    String gameId;

    @Mixin
    GameOptions gameOptions = new GameOptions();

    @Mixin
    PositionOptions position = new PositionOptions();

    public void setGame(String id) {
        gameId = id;
    }

    public Node<?, ?> open(PositionLoader loader) {
        return open(loader, ViewOption.all());
    }

    public Node<?, ?> open(PositionLoader loader, ViewOption view) {
        return loader.open(gameId, gameOptions, position, view);
    }
}
