package dev.plyboard.api;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a game ended: a ranking of the sides, perhaps with scores. A win and a draw are the usual cases.
 *
 * <pre>{@code
 * Outcome.win(Side.BLACK, "a chain from edge to edge").marking(chain);
 * Outcome.byScore("more discs", 40, 24);
 * Outcome.ranked(List.of(Side.THIRD, Side.FIRST, Side.SECOND), "first home");
 * }</pre>
 *
 * @param leaders the sides that finished ahead of the rest, the winner first
 * @param losers the sides that finished behind the rest, the last first
 * @param reason a phrase that can follow "Black wins: " or "Draw: "
 * @param scores each side's points by {@link Side#index()}, or none. More is better
 * @param cells the cells that decided the game
 * @param onClaim whether this is a {@link #drawOnClaim}
 * @param isVoid whether this is a {@link #noResult}
 */
public record Outcome(
        List<Side> leaders,
        List<Side> losers,
        String reason,
        List<Double> scores,
        List<Cell> cells,
        boolean onClaim,
        boolean isVoid) {
    private static final List<String> NUMBERS =
            List.of("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");

    public Outcome {
        leaders = List.copyOf(leaders);
        losers = List.copyOf(losers);
        scores = List.copyOf(scores);
        cells = List.copyOf(cells);
        Origins.note(this);
    }

    public static Outcome win(Side winner, String reason) {
        return ranked(List.of(winner), reason);
    }

    /** The sides in the order in which they finished. Any that are left out share the places after them. */
    public static Outcome ranked(List<Side> order, String reason) {
        return new Outcome(order, List.of(), reason, List.of(), List.of(), false, false);
    }

    /** An end in which some have lost, the first of them worst, and nothing parts any others. */
    public static Outcome loss(List<Side> losers, String reason) {
        return draw(reason).withLosers(losers);
    }

    public static Outcome draw(String reason) {
        return ranked(List.of(), reason);
    }

    /**
     * A draw that stops a game which could go on, as by repetition. It ends play like any other, but perft ignores it
     * and a record may play past it, so the rules must still offer moves.
     */
    public static Outcome drawOnClaim(String reason) {
        return new Outcome(List.of(), List.of(), reason, List.of(), List.of(), true, false);
    }

    /** A {@link #drawOnClaim} that the rule book calls no result, so that records call the game void. */
    public static Outcome noResult(String reason) {
        return new Outcome(List.of(), List.of(), reason, List.of(), List.of(), true, true);
    }

    /**
     * One score for each side. The highest wins for the given reason, and a shared highest score is a draw. In a game
     * for one there is nobody to beat, and the score is the whole result.
     */
    public static Outcome byScore(String reason, double... scores) {
        Outcome scored = draw(reason).withScores(scores);
        double best = Collections.max(scored.scores);
        if (scores.length == 1) {
            return scored;
        }
        int first = scored.scores.indexOf(best);
        return (first == scored.scores.lastIndexOf(best) ? win(Side.of(first), reason) : draw("equal scores"))
                .withScores(scores);
    }

    /** A win by the pieces on these cells, for a reason such as "five in a row". */
    public static Outcome byRow(Side winner, List<? extends Cell> row) {
        String length = row.size() < NUMBERS.size() ? NUMBERS.get(row.size()) : Integer.toString(row.size());
        return win(winner, length + " in a row").marking(row);
    }

    /** The side that is first alone, if one is. */
    public Optional<Side> winner() {
        return leaders.isEmpty() ? Optional.empty() : Optional.of(leaders.get(0));
    }

    /**
     * Each side's place by {@link Side#index()}, among so many: one more than the number of sides that did better. The
     * scores part those who are neither leaders nor losers.
     */
    public List<Integer> places(int sides) {
        Comparator<Side> bestFirst = Comparator.<Side>comparingInt(
                        side -> leaders.contains(side) ? leaders.indexOf(side) : sides)
                .thenComparingInt(side -> losers.contains(side) ? sides - losers.indexOf(side) : 0)
                .thenComparingDouble(side -> side.index() < scores.size() ? -scores.get(side.index()) : 0);
        List<Side> all = TurnOrder.of(sides).sides();
        return all.stream()
                .map(side -> 1
                        + (int) all.stream()
                                .filter(other -> bestFirst.compare(other, side) < 0)
                                .count())
                .toList();
    }

    /** The same outcome, with the cells that decided it. */
    public Outcome marking(Collection<? extends Cell> deciding) {
        return Origins.copy(this, new Outcome(leaders, losers, reason, scores, List.copyOf(deciding), onClaim, isVoid));
    }

    /** The same outcome, with a score for each side. */
    public Outcome withScores(double... points) {
        // Adding zero turns -0.0 into 0.0, which it would not equal once boxed.
        List<Double> all = Arrays.stream(points).mapToObj(score -> score + 0.0).toList();
        return Origins.copy(this, new Outcome(leaders, losers, reason, all, cells, onClaim, isVoid));
    }

    /** The same outcome, with these sides behind all others, whatever else they have done. */
    public Outcome withLosers(List<Side> last) {
        List<Side> ahead = leaders.stream().filter(side -> !last.contains(side)).toList();
        List<Side> behind =
                Stream.concat(last.stream(), losers.stream()).distinct().toList();
        return Origins.copy(this, new Outcome(ahead, behind, reason, scores, cells, onClaim, isVoid));
    }
}
