package dev.plyboard.engine.survey;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Rules;
import dev.plyboard.engine.tree.Watchdog;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;

/** The same few random games of a game on every machine, from which its board is surveyed and its rules are told apart. */
public final class SampleGames {
    private static final int MOST_GAMES = 200;
    private static final int MOST_BOARDS = 2_000;
    static final int LONGEST = 400;

    private SampleGames() {}

    public static <B extends Board, M extends Move> List<List<B>> of(Game<B, M> game) {
        return of(game, MOST_BOARDS);
    }

    /** Games until they have so many boards between them. */
    static <B extends Board, M extends Move> List<List<B>> of(Game<B, M> game, int mostBoards) {
        Rules<B, M> rules = game.rules();
        Random random = new Random(1);
        List<List<B>> games = new ArrayList<>();
        for (int boards = 0; games.size() < MOST_GAMES && boards < mostBoards; ) {
            B board = rules.start();
            List<B> played = new ArrayList<>(List.of(board));
            while (rules.outcome(board).isEmpty() && played.size() < LONGEST) {
                Watchdog.beat();
                List<M> moves = rules.legalMoves(board);
                board = rules.play(board, moves.get(random.nextInt(moves.size())));
                played.add(board);
            }
            games.add(played);
            boards += played.size();
        }
        return games;
    }

    /** A number that changes with the moves, the results or the view of these games. */
    public static <B extends Board, M extends Move> long fingerprint(Game<B, M> game) {
        Rules<B, M> rules = game.rules();
        long[] print = {0};
        IntConsumer add = value -> print[0] = StableHash.mix(print[0] + value + 1);
        for (List<B> played : of(game)) {
            for (B board : played) {
                Watchdog.beat();
                add.accept(board.toMove().index());
                BoardReader.visit(game, board, (key, content) -> add.accept(content));
                add.accept(rules.outcome(board)
                        .map(outcome -> outcome.places(game.sides().size()).hashCode())
                        .orElseGet(() -> rules.legalMoves(board).size()));
            }
        }
        return print[0];
    }
}
