package dev.plyboard.engine.survey;

import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Rules;
import dev.plyboard.api.view.View;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the turns and reflections of a board under which its game stays the same. Each that maps the places onto each
 * other is tried on the sample games: the image of every move must be a move, and the image must end alike.
 */
public final class BoardSymmetries {
    private static final int TURNS = 12;
    private static final int MOVES_TRIED = 200;

    private BoardSymmetries() {}

    /** For each symmetry, the identity among them, the input that each input goes to. */
    public static <B extends Board, M extends Move> List<List<Integer>> of(
            Game<B, M> game, BoardSurvey survey, List<List<B>> games) {
        Set<List<Integer>> shapes = new LinkedHashSet<>();
        for (int turn = 0; turn < TURNS; turn++) {
            shapes.add(image(survey, 2 * Math.PI * turn / TURNS, 1));
            shapes.add(image(survey, 2 * Math.PI * turn / TURNS, -1));
        }
        List<Integer> identity =
                IntStream.range(0, survey.names().size()).boxed().toList();
        BoardReader<B> reader = new BoardReader<>(game, survey.names());
        Stream<List<Integer>> others = shapes.stream()
                .filter(image -> !image.equals(identity) && Set.copyOf(image).equals(Set.copyOf(identity)))
                .filter(image -> holds(image, game.rules(), reader, games));
        return Stream.concat(Stream.of(identity), others).toList();
    }

    private static List<Integer> image(BoardSurvey survey, double angle, int mirror) {
        double midX =
                survey.spots().stream().mapToDouble(View.Spot::x).average().orElse(0);
        double midY =
                survey.spots().stream().mapToDouble(View.Spot::y).average().orElse(0);
        Stream<Integer> places = survey.spots().stream().map(spot -> {
            double x = mirror * (spot.x() - midX);
            double y = spot.y() - midY;
            return survey.placeAt(
                    midX + x * Math.cos(angle) - y * Math.sin(angle), midY + x * Math.sin(angle) + y * Math.cos(angle));
        });
        return Stream.concat(
                        places,
                        IntStream.range(survey.spots().size(), survey.names().size())
                                .boxed())
                .toList();
    }

    private static <B extends Board, M extends Move> boolean holds(
            List<Integer> image, Rules<B, M> rules, BoardReader<B> reader, List<List<B>> games) {
        int tried = 0;
        for (List<B> played : games) {
            B twin = rules.start();
            int[] shown = reader.read(twin);
            for (int ply = 0; ply < played.size(); ply++) {
                B board = played.get(ply);
                int[] inputs = reader.read(board);
                int[] wanted = new int[inputs.length];
                IntStream.range(0, inputs.length).forEach(input -> wanted[image.get(input)] = inputs[input]);
                Optional<B> next = (ply == 0 ? Stream.of(twin) : after(twin, rules, reader, shown, wanted))
                        .filter(other -> Arrays.equals(reader.read(other), wanted) && isAlike(rules, board, other))
                        .findFirst();
                if (next.isEmpty()) {
                    return false;
                }
                twin = next.get();
                shown = wanted;
            }
            tried += played.size();
            if (tried >= MOVES_TRIED) {
                break;
            }
        }
        return true;
    }

    /** The boards one move on. The moves that end on a place that is to change come first, since one is likely to fit. */
    private static <B extends Board, M extends Move> Stream<B> after(
            B board, Rules<B, M> rules, BoardReader<B> reader, int[] shown, int[] wanted) {
        Map<Boolean, List<M>> byChange = rules.legalMoves(board).stream().collect(Collectors.partitioningBy(move -> {
            List<Cell> path = move.path();
            int goal = path.isEmpty() ? -1 : reader.indexOf(path.get(path.size() - 1));
            return goal >= 0 && shown[goal] != wanted[goal];
        }));
        return Stream.of(true, false)
                .flatMap(changes -> byChange.getOrDefault(changes, List.of()).stream())
                .map(move -> rules.play(board, move));
    }

    private static <B extends Board> boolean isAlike(Rules<B, ?> rules, B board, B twin) {
        Optional<Outcome> outcome = rules.outcome(board);
        return board.toMove() == twin.toMove()
                && outcome.map(Outcome::leaders).equals(rules.outcome(twin).map(Outcome::leaders))
                && (outcome.isPresent()
                        || rules.legalMoves(board).size()
                                == rules.legalMoves(twin).size());
    }
}
