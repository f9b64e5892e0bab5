package dev.plyboard.engine.balance;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.table.Phase;
import dev.plyboard.engine.table.Policy;
import dev.plyboard.engine.table.Rolls;
import dev.plyboard.engine.table.Seat;
import dev.plyboard.engine.table.Table;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import dev.plyboard.engine.tree.Watchdog;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What is kept of one game between like players.
 *
 * @param winner the seat that was first alone, if one was
 * @param stopped whether it was called a draw for its length
 * @param choices how many moves there were at each turn, but for rolls
 */
record PlayedGame(Optional<Integer> winner, boolean stopped, List<Integer> choices) {
    /** Nobody resigns, so that the length is the game's own. */
    static <B extends Board, M extends Move> PlayedGame play(
            Game<B, M> game, Players players, String player, int mostMoves, Dice dice) {
        List<Seat> seats = Collections.nCopies(game.sides().size(), new Seat(Seat.Kind.COMPUTER, null, null));
        Table<B, M> table =
                new Table<>(new GameTree<>(game).root(), Policy.ofMatch(mostMoves), seats, Rolls.of(game, dice));
        List<Player<B, M>> seated = new ArrayList<>();
        List<Integer> choices = new ArrayList<>();
        try {
            seats.forEach(seat -> seated.add(players.create(game, player, dice.nextLong())));
            while (table.phase() != Phase.OVER) {
                Watchdog.beat();
                Node<B, M> node = table.current();
                if (table.phase() == Phase.COUNTING) {
                    table.agree(table.seatsOf(Seat.Kind.COMPUTER), Map.of());
                } else {
                    choices.add(node.legalMoves().size());
                    table.answer(0, Optional.of(moveOf(seated.get(node.seatToMove()), node)), false);
                }
            }
        } finally {
            seated.forEach(Player::close);
        }
        Node<B, M> end = table.current();
        Outcome outcome = end.result()
                .orElseThrow(() -> new BadInputException(table.failure().orElseThrow()));
        return new PlayedGame(
                outcome.winner().map(side -> game.rules().seatOf(end.board(), side)),
                end.step() instanceof Step.AgreedDraw,
                choices);
    }

    private static <B extends Board, M extends Move> M moveOf(Player<B, M> player, Node<B, M> node) {
        if (player.mayHang()) {
            // Another program's thinking is not the rules' doing.
            Watchdog.follow(System::nanoTime);
        }
        return player.think(node, Optional.empty()).best();
    }
}
