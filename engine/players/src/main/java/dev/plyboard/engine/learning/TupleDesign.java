package dev.plyboard.engine.learning;

import dev.plyboard.api.view.View;
import dev.plyboard.engine.survey.BoardSurvey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses a network's tuples from the geometry of a board alone. */
final class TupleDesign {
    /** The most combinations of contents that a tuple should have. With more, each comes up too seldom to be learned. */
    private static final int MOST_COMBINATIONS = 7_000;

    private static final int LONGEST_LINE = 5;
    private static final int WALKS = 120;
    private static final int MOST_COUNTER_PAIRS = 60;

    private final BoardSurvey survey;
    private final List<List<Integer>> symmetries;
    private final List<List<Integer>> neighbours;
    private final List<Tuple> tuples = new ArrayList<>();
    private final Set<Set<Integer>> covered = new HashSet<>();
    private final Map<List<Long>, Integer> tablesOfShapes = new HashMap<>();
    private final Random random = new Random(1);
    private int tables;

    private TupleDesign(BoardSurvey survey, List<List<Integer>> symmetries) {
        this.survey = survey;
        this.symmetries = symmetries;
        neighbours = IntStream.range(0, survey.spots().size())
                .mapToObj(survey::neighbours)
                .toList();
    }

    static List<Tuple> of(BoardSurvey survey, List<List<Integer>> symmetries) {
        TupleDesign design = new TupleDesign(survey, symmetries);
        int places = survey.spots().size();
        // 1. Each input alone, which is quickly learned.
        IntStream.range(0, survey.names().size()).forEach(input -> design.addFixed(List.of(input)));
        // 2. Lines and rings, which teach what a shape is worth wherever it stands.
        for (int place = 0; place < places; place++) {
            design.addLinesFrom(place);
            design.addMovable(design.cut(Stream.concat(Stream.of(place), design.neighbours.get(place).stream())
                    .toList()));
        }
        // 3. Random walks, which in time learn what is peculiar to each part of the board.
        for (int walk = 0; places > 0 && walk < WALKS / symmetries.size(); walk++) {
            design.addFixed(design.walk());
        }
        // 4. The counters, in twos and threes.
        for (int pair = 0; survey.names().size() > places && pair < MOST_COUNTER_PAIRS; pair++) {
            design.addFixed(design.cut(design.random
                    .ints(3, places, survey.names().size())
                    .distinct()
                    .boxed()
                    .toList()));
        }
        return List.copyOf(design.tuples);
    }

    private void addLinesFrom(int place) {
        View.Spot from = survey.spots().get(place);
        for (int next : neighbours.get(place)) {
            double dx = survey.spots().get(next).x() - from.x();
            double dy = survey.spots().get(next).y() - from.y();
            if (next > place) {
                List<Integer> line = cut(IntStream.range(0, LONGEST_LINE)
                        .map(step -> survey.placeAt(from.x() + step * dx, from.y() + step * dy))
                        .takeWhile(along -> along >= 0)
                        .boxed()
                        .toList());
                if (line.size() >= 4) {
                    addMovable(line);
                }
            }
        }
    }

    private List<Integer> walk() {
        int place = random.nextInt(neighbours.size());
        Set<Integer> walked = new LinkedHashSet<>(List.of(place));
        for (int step = 0; step < 40 && !neighbours.get(place).isEmpty(); step++) {
            place = neighbours
                    .get(place)
                    .get(random.nextInt(neighbours.get(place).size()));
            walked.add(place);
        }
        return cut(List.copyOf(walked));
    }

    /** As many of the first inputs as have few enough combinations, and two at least. */
    private List<Integer> cut(List<Integer> inputs) {
        long combinations = 1;
        int length = 0;
        while (length < inputs.size()) {
            combinations *= survey.varieties().get(inputs.get(length));
            if (length >= 2 && combinations > MOST_COMBINATIONS) {
                break;
            }
            length++;
        }
        return List.copyOf(inputs.subList(0, length));
    }

    /** A tuple and its images, which share a table. */
    private void addFixed(List<Integer> inputs) {
        if (!covered.contains(Set.copyOf(inputs))) {
            int table = tables++;
            symmetries.stream()
                    .map(image -> inputs.stream().map(image::get).toList())
                    .distinct()
                    .forEach(twin -> {
                        covered.add(Set.copyOf(twin));
                        tuples.add(new Tuple(table, false, twin));
                    });
        }
    }

    private void addMovable(List<Integer> places) {
        View.Spot first = survey.spots().get(places.get(0));
        List<Long> shape = places.stream()
                .map(survey.spots()::get)
                .flatMap(spot ->
                        Stream.of(Math.round(10 * (spot.x() - first.x())), Math.round(10 * (spot.y() - first.y()))))
                .toList();
        tuples.add(new Tuple(tablesOfShapes.computeIfAbsent(shape, unknown -> tables++), true, places));
    }
}
