package dev.plyboard.gomoku.player;

import static dev.plyboard.gomoku.cursor.LineMasks.AXES;

import dev.plyboard.engine.catalogue.PackedFiles;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * What shapes are worth. Of a point's four lines any two make a pair, and the point is worth the sum of its six pairs,
 * so that two open twos that cross can count for more than two apart. Each pair has a weight for each {@link Use}.
 */
final class Weights {
    /** Weights are finer than scores by this much. */
    static final int GRAIN = 16;

    private static final int SHAPES = Shape.NAMES.size();
    private static final int PAIRS = SHAPES * (SHAPES + 1) / 2;

    /** The place of the one weight that is not a pair's. */
    static final int TEMPO = Use.values().length * PAIRS;

    static final int COUNT = TEMPO + 1;

    private static final String HEADER = "plyboard-gomoku-weights 1";

    /** The parts of a {@link Crossing} that are learned. */
    enum Use {
        MOVER,
        WAITER,
        ATTACK,
        DEFENCE
    }

    private final int[] values;

    Weights(int[] values) {
        this.values = values.clone();
    }

    /** The weights that the tools' {@code Training} made. */
    static Weights learned() {
        return read(PackedFiles.text(Weights.class, "weights.txt"));
    }

    /** Names the place of each weight that counts for a point. Lone stones count nothing, or a board's size would. */
    static void forEachPlace(Use use, int shapes, IntConsumer action) {
        for (int axis = 1; axis < AXES; axis++) {
            for (int other = 0; other < axis; other++) {
                int high = Math.min(Shape.FOUR, Math.max(Shape.on(axis, shapes), Shape.on(other, shapes)));
                int low = Math.min(high, Math.min(Shape.on(axis, shapes), Shape.on(other, shapes)));
                if (high >= Shape.TWO) {
                    action.accept(place(use, high, low));
                }
            }
        }
    }

    int of(Use use, int shapes) {
        int[] sum = {0};
        forEachPlace(use, shapes, place -> sum[0] += values[place]);
        return sum[0];
    }

    int tempo() {
        return values[TEMPO];
    }

    int at(int place) {
        return values[place];
    }

    /** A header, the tempo, and a line for each pair: its two shapes, then its weight for each use. */
    String text() {
        StringBuilder text = new StringBuilder(HEADER + "\ntempo " + tempo() + "\n");
        for (int high = Shape.TWO; high < SHAPES; high++) {
            for (int low = 0; low <= high; low++) {
                text.append(Shape.NAMES.get(high)).append(' ').append(Shape.NAMES.get(low));
                for (Use use : Use.values()) {
                    text.append(' ').append(values[place(use, high, low)]);
                }
                text.append('\n');
            }
        }
        return text.toString();
    }

    static Weights read(String text) {
        List<String> lines = text.lines().toList();
        if (!lines.get(0).equals(HEADER)) {
            throw new IllegalArgumentException("weights must begin with '" + HEADER + "'");
        }
        int[] values = new int[COUNT];
        values[TEMPO] = Integer.parseInt(lines.get(1).split(" ")[1]);
        for (String line : lines.subList(2, lines.size())) {
            String[] words = line.split(" ");
            for (Use use : Use.values()) {
                int place = place(use, Shape.NAMES.indexOf(words[0]), Shape.NAMES.indexOf(words[1]));
                values[place] = Integer.parseInt(words[2 + use.ordinal()]);
            }
        }
        return new Weights(values);
    }

    static int place(Use use, int high, int low) {
        return use.ordinal() * PAIRS + high * (high + 1) / 2 + low;
    }
}
