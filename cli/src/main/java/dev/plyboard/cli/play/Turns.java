package dev.plyboard.cli.play;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.PlayerFailedException;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import dev.plyboard.engine.tree.Table;

/** The ways in which a turn ends: with a move, a resignation, a fallen flag or a forfeit. */
record Turns<B extends Board, M extends Move>(Table<B, M> table, Commentary<B, M> commentary, Clocks clocks) {
    /** Plays a move, or throws an {@link IllegalMoveException}. */
    void play(M move) {
        Node<B, M> node = table.current();
        table.tree().reshape(() -> table.play(move));
        clocks.press(node.seatToMove(), table.current());
    }

    void playFor(Player<B, M> program) {
        int seat = table.current().seatToMove();
        try {
            Analysis<M> analysis = program.think(table.current(), clocks.of(seat));
            if (flagFalls()) {
                return;
            } else if (analysis.resigns()) {
                resign(seat);
            } else {
                play(analysis.best());
            }
        } catch (PlayerFailedException failure) {
            table.declare(new Step.Forfeit<>(sideOf(seat), String.valueOf(failure.getMessage())));
        } catch (IllegalMoveException illegal) {
            String why = commentary.narrator().message(table.current().board(), illegal.violation());
            table.declare(new Step.Forfeit<>(sideOf(seat), "an illegal move: " + why));
        }
    }

    void resign(int seat) {
        if (table.isOver()) {
            throw new BadInputException("the game is already over");
        }
        table.declare(new Step.Resignation<>(sideOf(seat)));
    }

    /** Ends the game if the seat to move has run out of time, and says whether it has. */
    boolean flagFalls() {
        int seat = table.current().seatToMove();
        boolean fallen = table.current().outcome().isEmpty() && clocks.hasFlagged(seat);
        if (fallen) {
            table.declare(new Step.Timeout<>(sideOf(seat)));
        }
        return fallen;
    }

    private Side sideOf(int seat) {
        return table.game().rules().sideOf(table.current().board(), seat);
    }
}
