package dev.plyboard.checkers.player;

import dev.plyboard.api.History;
import dev.plyboard.checkers.cursor.PositionStack;
import dev.plyboard.checkers.rules.Position;
import dev.plyboard.engine.search.ScoredLine;
import dev.plyboard.engine.search.SearchScores;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Ranks the moves of a position that the {@link EndgameTables} cover. The tables know nothing of the game's past, so a win
 * counts as proved only if it escapes the repetitions and the move limit that this past has prepared.
 */
final class TableLookup {

    /** The score of a win by the tables that a draw rule may yet prevent, less its plies. */
    private static final int HOPE = 250;

    private static final int NEVER = 1_000;

    private final Variation variation;
    private final PositionStack line;
    private final int repetitionsToDraw;
    private final boolean repetitionIsNear;
    private final Map<Long, Integer> runs = new HashMap<>();

    TableLookup(Variation variation, History<Position> past, int repetitionsToDraw) {
        this.variation = variation;
        this.repetitionsToDraw = repetitionsToDraw;
        repetitionIsNear = past.toList().stream().anyMatch(position -> past.count(position) + 1 >= repetitionsToDraw);
        line = variation.line();
    }

    /**
     * The quickest win first, and the slowest loss last. Of two draws, the one that leaves more ways to go wrong.
     *
     * @param wanted how many of the moves get the play that follows them
     */
    List<ScoredLine> rank(int[] places, int wanted) {
        List<ScoredLine> ranking = Arrays.stream(places)
                .mapToObj(place -> new ScoredLine(List.of(place), -variation.after(place, this::score), 1))
                .sorted(ScoredLine.BEST_FIRST.thenComparing(move -> variation.after(move.first(), this::safeReplies)))
                .collect(Collectors.toCollection(ArrayList::new));
        ranking.subList(0, Math.min(wanted, ranking.size()))
                .replaceAll(move -> new ScoredLine(lineFrom(move.first()), move.score(), move.nodes()));
        return ranking;
    }

    /** The score for the side to move, counted from the position before. */
    private int score() {
        int score = variation.tableScore();
        if (score == 0 || (variation.countMoves() > 0 && line.isDrawn())) {
            return 0;
        }
        // The quickest win never comes back to a position of its own, so a short one needs no closer look.
        boolean isShort = !repetitionIsNear && SearchScores.pliesToEnd(score) <= line.turnsLeft();
        return isShort || runOfKingSteps() <= line.turnsLeft()
                ? SearchScores.seenAfter(-1, score)
                : Integer.signum(score) * (HOPE - SearchScores.pliesToEnd(score));
    }

    /** How many king's steps in a row the quickest win may take from here, against any defence. */
    private int runOfKingSteps() {
        if (line.hasNoPast() || variation.countMoves() == 0) {
            return 0;
        } else if (line.occurrences() >= repetitionsToDraw) {
            return NEVER;
        }
        Integer known = runs.get(line.hash());
        if (known == null) {
            known = variation.tableScore() > 0
                    ? runsAfter(bestPlaces()).min().orElseThrow()
                    : runsAfter(allPlaces()).max().orElseThrow();
            runs.put(line.hash(), known);
        }
        return known;
    }

    private IntStream runsAfter(IntStream places) {
        return places.map(place -> 1 + variation.after(place, this::runOfKingSteps));
    }

    /** In a hundred replies, how many do not lose. */
    private int safeReplies() {
        long safe = allPlaces().filter(place -> scoreOf(place) >= 0).count();
        return (int) (100 * safe / Math.max(1, variation.countMoves()));
    }

    /** A move, and best play to the end of the game if it has a winner. */
    private List<Integer> lineFrom(int place) {
        List<Integer> places = new ArrayList<>(List.of(place));
        variation.play(place);
        while (variation.tableScore() != 0 && variation.countMoves() > 0 && !line.isDrawn()) {
            places.add(bestPlaces().findFirst().orElseThrow());
            variation.play(places.get(places.size() - 1));
        }
        places.forEach(played -> variation.undo());
        return places;
    }

    private IntStream bestPlaces() {
        int best = allPlaces().map(this::scoreOf).max().orElseThrow();
        return allPlaces().filter(place -> scoreOf(place) == best);
    }

    private int scoreOf(int place) {
        return -variation.after(place, variation::tableScore);
    }

    private IntStream allPlaces() {
        return IntStream.range(0, variation.countMoves());
    }
}
