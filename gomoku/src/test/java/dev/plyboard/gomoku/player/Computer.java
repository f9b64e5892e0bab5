package dev.plyboard.gomoku.player;

import dev.plyboard.api.Move;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.gomoku.Position;
import dev.plyboard.gomoku.rules.GomokuBoard;
import java.util.List;
import java.util.Optional;

/** Asks the player as the front ends do. */
final class Computer {
    private Computer() {}

    static Node<GomokuBoard, Move> node(Position position) {
        return new GameTree<>(position.game(), position.board()).root();
    }

    static Player<GomokuBoard, Move> player(Position position, String description, long seed) {
        return new Players().create(position.game(), description, seed);
    }

    static Analysis<Move> analyse(Position position, int nodes) {
        return player(position, "computer:nodes=" + nodes, 1).analyse(node(position), 1);
    }

    /** Plays to the end, with the players in the order of their seats. An illegal move throws. */
    static Node<GomokuBoard, Move> playOut(Position position, String first, String second, long seed) {
        List<Player<GomokuBoard, Move>> players =
                List.of(player(position, first, seed), player(position, second, seed + 1));
        Node<GomokuBoard, Move> node = node(position);
        while (node.outcome().isEmpty()) {
            node = node.play(
                    players.get(node.seatToMove()).think(node, Optional.empty()).best());
        }
        return node;
    }
}
