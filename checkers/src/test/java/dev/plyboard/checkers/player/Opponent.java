package dev.plyboard.checkers.player;

import dev.plyboard.checkers.Situation;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import java.util.List;
import java.util.Optional;

/** A player as the command line describes it, which tests put before a situation. */
record Opponent(String description, long seed) {
    static Opponent withNodes(int nodes) {
        return new Opponent("computer:nodes=" + nodes, 1);
    }

    static Node<CheckersBoard, CheckersMove> node(Situation situation) {
        return new GameTree<>(situation.game(), situation.board()).root();
    }

    Player<CheckersBoard, CheckersMove> at(Situation situation) {
        return new Players().create(situation.game(), description, seed);
    }

    Analysis<CheckersMove> analyse(Situation situation, int lines) {
        return at(situation).analyse(node(situation), lines);
    }

    String move(Situation situation) {
        return situation.write(
                at(situation).think(node(situation), Optional.empty()).best());
    }

    /** Moves first, and plays to the very end. The tree refuses an illegal move. */
    Situation playOut(Situation start, Opponent other) {
        var players = List.of(at(start), other.at(start));
        var node = node(start);
        for (int turn = 0; node.outcome().isEmpty(); turn++) {
            node = node.play(players.get(turn % 2).think(node, Optional.empty()).best());
        }
        return new Situation(start.game(), node.board());
    }
}
