package dev.plyboard.engine.match;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.RandomPlayer;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Watchdog;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Openings of a few random moves, so that players who always answer alike still play different games. The rolls on the
 * way are not counted. An opening stops before the first secret, which a player must choose and nobody else may know.
 */
public record RandomOpenings<B extends Board, M extends Move>(Game<B, M> game, int moves) implements Openings<B, M> {
    private static final int MOST_USUAL_MOVES = 4;
    private static final int GAME_MOVES_FOR_EACH = 16;
    private static final int SAMPLES = 8;

    /** Rules may ask for rolls without end. */
    private static final int MOST_ROLLS = 5000;

    /**
     * From one move to four, by how long the game lasts: in a short game, two random moves can decide it. There are none
     * in a game with secrets, nor in one for one, whose score is to be the player's own.
     */
    public static <B extends Board, M extends Move> RandomOpenings<B, M> fitting(Game<B, M> game) {
        if (Hidden.in(game).isPresent() || game.sides().size() == 1) {
            return new RandomOpenings<>(game, 0);
        }
        RandomOpenings<B, M> longest = new RandomOpenings<>(game, MOST_USUAL_MOVES * GAME_MOVES_FOR_EACH);
        long played = IntStream.range(0, SAMPLES)
                .mapToObj(seed -> longest.open(0, seed).root().lineEnd())
                .flatMap(end -> end.path().stream().skip(1))
                .filter(node -> !node.isRoll())
                .count();
        return new RandomOpenings<>(game, Math.max(1, (int) played / SAMPLES / GAME_MOVES_FOR_EACH));
    }

    @Override
    public GameTree<B, M> open(int round, long seed) {
        GameTree<B, M> tree = new GameTree<>(game);
        Player<B, M> random = new RandomPlayer<>(seed);
        Node<B, M> node = tree.root();
        node.requireSetUp();
        int made = 0;
        while (made < moves && node.ply() - made < MOST_ROLLS && node.outcome().isEmpty()) {
            M move = random.think(node, Optional.empty()).best();
            Node<B, M> next = node.play(move);
            if (next.outcome().isPresent() || isSecret(node.board(), move)) {
                next.remove();
                break;
            }
            made += next.isRoll() ? 0 : 1;
            node = next;
            Watchdog.beat();
        }
        return tree;
    }

    @Override
    public String description() {
        return "random moves: " + moves;
    }

    private boolean isSecret(B board, M move) {
        return Hidden.in(game)
                .filter(secrets ->
                        !secrets.moveSeenBy(board, move, Hidden.SPECTATOR).equals(move))
                .isPresent();
    }
}
