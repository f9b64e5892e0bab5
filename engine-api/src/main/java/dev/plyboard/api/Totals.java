package dev.plyboard.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A number for each side, such as its points or its coins.
 *
 * <pre>{@code
 * Totals.of(0, 0).plus(Side.SECOND, 7).get(Side.SECOND);  // 7
 * }</pre>
 */
public record Totals(List<Integer> bySide) {
    public Totals {
        bySide = List.copyOf(bySide);
    }

    public static Totals of(int... bySide) {
        return new Totals(IntStream.of(bySide).boxed().toList());
    }

    /** The same number for each of so many sides. */
    public static Totals each(int sides, int number) {
        return new Totals(Collections.nCopies(sides, number));
    }

    public int get(Side side) {
        return bySide.get(side.index());
    }

    public Totals with(Side side, int number) {
        List<Integer> changed = new ArrayList<>(bySide);
        changed.set(side.index(), number);
        return new Totals(changed);
    }

    public Totals plus(Side side, int more) {
        return with(side, get(side) + more);
    }

    public int highest() {
        return Collections.max(bySide);
    }

    /** The end of a game in which these are the scores; see {@link Outcome#byScore}. */
    public Outcome asOutcome(String reason) {
        return Outcome.byScore(
                reason, bySide.stream().mapToDouble(Integer::doubleValue).toArray());
    }
}
