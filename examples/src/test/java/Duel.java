import dev.plyboard.api.*;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.table.*;
import dev.plyboard.engine.tree.GameTree;
import java.util.*;

/** Seeded games at a table between a player and random ones. */
final class Duel {
    private Duel() {}

    /** The share of games that the player wins, taking each seat in turn. */
    static <B extends Board, M extends Move> double scoreAgainstRandom(Game<B, M> game, String player, int games) {
        int seats = game.sides().size();
        int wins = 0;
        for (int seed = 0; seed < games; seed++) {
            var table = new Table<>(
                    new GameTree<>(game).root(),
                    Policy.ofMatch(10_000),
                    Collections.nCopies(seats, new Seat(Seat.Kind.COMPUTER, null, null)),
                    Rolls.of(game, new Dice(seed)));
            var tested = new Players().create(game, player, seed);
            var random = new Players().create(game, Players.RANDOM, seed);
            while (table.phase() != Phase.OVER) {
                var mover = table.current().seatToMove() == seed % seats ? tested : random;
                mover.think(table.current(), Optional.empty()).giveTo(table, 0);
            }
            wins += table.current().result().flatMap(Outcome::winner).equals(Optional.of(Side.of(seed % seats)))
                    ? 1
                    : 0;
        }
        return (double) wins / games;
    }
}
