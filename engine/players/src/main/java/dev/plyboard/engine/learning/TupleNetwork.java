package dev.plyboard.engine.learning;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.engine.survey.BoardSurvey;
import dev.plyboard.engine.survey.BoardSymmetries;
import dev.plyboard.engine.survey.SampleGames;
import dev.plyboard.engine.survey.StableHash;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * An n-tuple network: a board's worth is the sum of one weight for each tuple. All tables lie hashed in one array, so
 * that nobody need know beforehand what a place can hold. Threads may train it at once, since a lost update does no harm.
 */
public final class TupleNetwork {
    static final int LONGEST_TUPLE = 16;

    private static final int FEWEST_BITS = 12;
    static final int MOST_BITS = 21;

    final List<String> names;
    final List<Tuple> tuples;
    final float[] weights;

    /** For each input, the tuples that it is in, and what its content is multiplied by in their keys. */
    final int[][] tuplesOf;

    final long[][] factorsOf;

    TupleNetwork(List<String> names, List<Tuple> tuples, float[] weights) {
        this.names = names;
        this.tuples = tuples;
        this.weights = weights;
        List<List<Integer>> holders =
                names.stream().<List<Integer>>map(name -> new ArrayList<>()).toList();
        for (int tuple = 0; tuple < tuples.size(); tuple++) {
            for (int input : tuples.get(tuple).inputs()) {
                holders.get(input).add(tuple);
            }
        }
        tuplesOf = new int[names.size()][];
        factorsOf = new long[names.size()][];
        Arrays.setAll(
                tuplesOf,
                input -> holders.get(input).stream().mapToInt(Integer::intValue).toArray());
        Arrays.setAll(
                factorsOf,
                input -> holders.get(input).stream()
                        .mapToLong(tuple ->
                                StableHash.mix(1L + tuples.get(tuple).inputs().indexOf(input)) | 1)
                        .toArray());
    }

    /** A network that fits a game's board, and knows nothing yet. */
    static <B extends Board, M extends Move> TupleNetwork blank(Game<B, M> game) {
        List<List<B>> games = SampleGames.of(game);
        BoardSurvey survey = BoardSurvey.of(game, games);
        List<Tuple> tuples = TupleDesign.of(survey, BoardSymmetries.of(game, survey, games));
        Map<Integer, Double> combinations = new HashMap<>();
        tuples.forEach(tuple -> combinations.put(
                tuple.table(),
                tuple.inputs().stream().mapToDouble(survey.varieties()::get).reduce(1, (a, b) -> a * b)));
        double room = 4
                * game.sides().size()
                * combinations.values().stream()
                        .mapToDouble(Double::doubleValue)
                        .sum();
        int bits = Math.max(FEWEST_BITS, Math.min(MOST_BITS, Math.getExponent(room) + 1));
        return new TupleNetwork(survey.names(), tuples, new float[1 << bits]);
    }

    TupleNetwork withWeights(float[] others) {
        return new TupleNetwork(names, tuples, others);
    }
}
