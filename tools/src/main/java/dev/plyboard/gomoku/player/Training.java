package dev.plyboard.gomoku.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.Side;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.search.Effort;
import dev.plyboard.engine.search.ScoredLine;
import dev.plyboard.gomoku.cursor.WinningRow;
import dev.plyboard.gomoku.player.Weights.Use;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.tools.WeightsFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Learns the player's weights from its own freestyle games, starting from a guess. Each round plays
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

    private record Target(TrainingPosition example, double result) {}

    Training(long nodes) {
        this.nodes = nodes;
    }

    /** Takes the number of rounds, the games in a round, the nodes for a move, and the file for the weights. */
    public static void main(String[] arguments) {
        if (arguments.length != 4 || !Stream.of(arguments).limit(3).allMatch(word -> word.matches("[1-9]\\d{0,8}"))) {
            System.err.println("usage: tools/train gomoku ROUNDS GAMES NODES FILE");
            System.exit(2);
        }
        Training training = new Training(Integer.parseInt(arguments[2]));
        Weights weights = guessed();
        for (int round = Integer.parseInt(arguments[0]); round > 0; round--) {
            weights = training.improve(weights, Integer.parseInt(arguments[1]));
            WeightsFile.write(arguments[3], weights.text().getBytes(UTF_8));
        }
    }

    /** Where learning starts: each shape is worth half as much again as the one before. */
    private static Weights guessed() {
        int[] values = new int[Weights.COUNT];
        for (int high = Shape.TWO; high < Shape.NAMES.size(); high++) {
            for (int low = 0; low <= high; low++) {
                int worth = (int) (2 * (Math.pow(1.5, high) + (low < Shape.TWO ? 0 : 2 * Math.pow(1.5, low))));
                values[Weights.place(Use.MOVER, high, low)] = worth;
                values[Weights.place(Use.WAITER, high, low)] = -worth * 3 / 4;
                values[Weights.place(Use.ATTACK, high, low)] = 20 * worth;
                values[Weights.place(Use.DEFENCE, high, low)] = 15 * worth;
            }
        }
        return new Weights(values);
    }

    Weights improve(Weights weights, int games) {
        SharedTables memory = new SharedTables(new CrossingTable(WinningRow.ANY, weights));
        List<Target> targets = new ArrayList<>();
        for (int game = 0; game < games; game++) {
            targets.addAll(play(memory));
        }
        Fit fit = new Fit(weights);
        for (int pass = 0; pass < PASSES; pass++) {
            Collections.shuffle(targets, new Random(dice.nextLong()));
            targets.forEach(target -> fit.learn(target.example, target.result));
        }
        return fit.weights();
    }

    /** The quiet positions of one game, which ends once its result is proved. */
    private List<Target> play(SharedTables memory) {
        GomokuBoard position = opening();
        PatternBoard board = new PatternBoard(position, memory.patterns());
        List<Integer> empty = new ArrayList<>(
                position.grid().emptyPoints().stream().map(Cells::of).toList());
        List<TrainingPosition> examples = new ArrayList<>();
        while (true) {
            memory.nextSearch();
            Effort effort =
                    new Effort(Budget.ofNodes(nodes).start(Optional.empty(), 0), GomokuSearch.NODES_BETWEEN_CHECKS);
            boolean quiet = !board.hasWinningPoint(board.side()) && !board.hasWinningPoint(board.side() ^ 1);
            List<Integer> cells = Shortlist.of(empty, 1, board, position).cells();
            ScoredLine best =
                    new Deepening(board, memory, effort).rank(cells, 1).get(0);
            if (quiet) {
                examples.add(new TrainingPosition(board, best));
            }
            if (GomokuScores.isProved(best.score()) || SIZE * SIZE - empty.size() >= LONGEST_GAME) {
                return inHindsight(examples, forBlack(board.side(), GomokuScores.chance(best.score())));
            }
            board.play(best.first());
            empty.remove(Integer.valueOf(best.first()));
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

    private static List<Target> inHindsight(List<TrainingPosition> game, double blacksResult) {
        List<Target> targets = new ArrayList<>();
        double later = blacksResult;
        for (int i = game.size() - 1; i >= 0; i--) {
            TrainingPosition example = game.get(i);
            later = HINDSIGHT * later + (1 - HINDSIGHT) * forBlack(example.side, example.chance);
            targets.add(new Target(example, forBlack(example.side, later)));
        }
        return targets;
    }

    /** Turns a side's chance into Black's, and Black's into that side's. */
    private static double forBlack(int side, double chance) {
        return side == Side.BLACK.index() ? chance : 1 - chance;
    }
}
