package dev.plyboard.gomoku.player;

import dev.plyboard.api.Side;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.search.Effort;
import dev.plyboard.gomoku.cursor.WinningRow;
import dev.plyboard.gomoku.rules.GomokuBoard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * Learns the player's weights from its own freestyle games, starting from a guess, and prints them. Each round plays
 * with the weights that the round before fitted. The same arguments give the same weights.
 */
public final class Training {
    private static final int SIZE = 15;
    private static final int LONGEST_GAME = 90;
    private static final int PASSES = 6;

    /** How much of a position's worth is read from the next, and not from its own search. */
    private static final double HINDSIGHT = 0.8;

    private final Dice dice = new Dice(1);
    private final long nodes;

    private record Lesson(Example example, double result) {}

    Training(long nodes) {
        this.nodes = nodes;
    }

    /** Takes the number of rounds, the games in a round, and the nodes for a move. */
    public static void main(String[] arguments) {
        if (arguments.length != 3 || !String.join(" ", arguments).matches("([1-9]\\d{0,8} ?){3}")) {
            System.err.println("usage: Training ROUNDS GAMES NODES");
            System.exit(2);
        }
        Training training = new Training(Integer.parseInt(arguments[2]));
        Weights weights = Weights.guessed();
        for (int round = Integer.parseInt(arguments[0]); round > 0; round--) {
            weights = training.improve(weights, Integer.parseInt(arguments[1]));
        }
        System.out.print(weights.text());
    }

    Weights improve(Weights weights, int games) {
        Memory memory = new Memory(new Patterns(WinningRow.ANY, weights));
        List<Lesson> lessons = new ArrayList<>();
        for (int game = 0; game < games; game++) {
            lessons.addAll(play(memory));
        }
        Fit fit = new Fit(weights);
        for (int pass = 0; pass < PASSES; pass++) {
            Collections.shuffle(lessons, new Random(dice.nextLong()));
            lessons.forEach(lesson -> fit.learn(lesson.example, lesson.result));
        }
        return fit.weights();
    }

    /** The quiet positions of one game, which ends once its result is proved. */
    private List<Lesson> play(Memory memory) {
        GomokuBoard position = opening();
        PatternBoard board = new PatternBoard(position, memory.patterns());
        List<Integer> empty = new ArrayList<>(
                position.grid().emptyPoints().stream().map(Cells::of).toList());
        List<Example> examples = new ArrayList<>();
        while (true) {
            memory.nextSearch();
            Effort effort =
                    new Effort(Budget.ofNodes(nodes).start(Optional.empty(), 0), GomokuSearch.NODES_BETWEEN_CHECKS);
            boolean quiet = !board.hasWinningPoint(board.side()) && !board.hasWinningPoint(board.side() ^ 1);
            List<Integer> cells = Shortlist.of(empty, 1, board, position.grid()).cells();
            Rated best = new Deepening(board, memory, effort).rank(cells, 1).get(0);
            if (quiet) {
                examples.add(new Example(board, best));
            }
            if (Scores.isProved(best.score()) || SIZE * SIZE - empty.size() >= LONGEST_GAME) {
                return inHindsight(examples, forBlack(board.side(), Scores.chance(best.score())));
            }
            board.play(best.cell());
            empty.remove(Integer.valueOf(best.cell()));
        }
    }

    /** Two to seven stones at random, in a square of five or six that may lie anywhere. */
    private GomokuBoard opening() {
        GomokuBoard position = GomokuBoard.of(Grid.square(SIZE, SIZE), Side.BLACK);
        int width = 5 + dice.below(2);
        int left = dice.below(SIZE - width + 1);
        int bottom = dice.below(SIZE - width + 1);
        for (int stones = 2 + dice.below(6); position.stones() < stones; ) {
            Point point = new Point(left + dice.below(width), bottom + dice.below(width));
            position = position.grid().get(point).isEmpty() ? position.place(point) : position;
        }
        return position;
    }

    private static List<Lesson> inHindsight(List<Example> game, double blacksResult) {
        List<Lesson> lessons = new ArrayList<>();
        double later = blacksResult;
        for (int i = game.size() - 1; i >= 0; i--) {
            Example example = game.get(i);
            later = HINDSIGHT * later + (1 - HINDSIGHT) * forBlack(example.side, example.chance);
            lessons.add(new Lesson(example, forBlack(example.side, later)));
        }
        return lessons;
    }

    /** Turns a side's chance into Black's, and Black's into that side's. */
    private static double forBlack(int side, double chance) {
        return side == Side.BLACK.index() ? chance : 1 - chance;
    }
}
