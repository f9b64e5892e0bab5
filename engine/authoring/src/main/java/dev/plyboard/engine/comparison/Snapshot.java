package dev.plyboard.engine.comparison;

import dev.plyboard.api.Side;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.scene.Scene;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an implementation says of one position, all as text.
 *
 * @param cells what is on each cell that is not empty; see {@link #contentOf}
 * @param counters the figures beside the board
 * @param outcome "not over", or who has which place. The wording of a reason is nobody's rule
 * @param legal the legal moves, each with its weight if it is a roll and else with 0
 * @param allowed which of the moves that were asked about {@code check} lets pass
 * @param seen in a game with secrets, what a spectator and each seat see of the last move and the board
 * @param faults what went wrong instead, by the {@linkplain Lockstep rule} that was being asked for
 */
public record Snapshot(
        Map<String, String> cells,
        Map<String, String> counters,
        String turn,
        String outcome,
        List<Double> scores,
        Map<String, Integer> legal,
        Set<String> allowed,
        List<String> seen,
        Map<String, String> faults) {
    public static final String NOT_OVER = "not over";

    /** The position could not be reached or drawn. */
    static Snapshot unreached(String why) {
        return new Snapshot(
                Map.of(), Map.of(), "", "", List.of(), Map.of(), Set.of(), List.of(), Map.of(Lockstep.PLAY, why));
    }

    public boolean hasEnded() {
        return !outcome.equals(NOT_OVER);
    }

    /** A place's pieces, each as its side's number and its symbol, then a bar and its text: "1,2K|". */
    public static String contentOf(Place place) {
        return place.stack().stream().map(Snapshot::nameOf).collect(Collectors.joining(",", "", "|" + place.text()));
    }

    /** The same for every cell of a scene, by its name. */
    static Map<String, String> contentsOf(Scene scene) {
        Map<String, String> contents = new HashMap<>();
        scene.view()
                .places()
                .forEach(place -> contents.putIfAbsent(scene.names().apply(place.cell()), contentOf(place)));
        return contents;
    }

    /** This position's pieces, text and counters on the board of a scene, in the art that its own pieces have. */
    public Scene drawnOn(Scene scene) {
        Map<String, Piece> known = new HashMap<>();
        scene.view().places().forEach(place -> place.stack().forEach(piece -> known.put(nameOf(piece), piece)));
        View filled = scene.view().map(place -> {
            String[] parts =
                    cells.getOrDefault(scene.names().apply(place.cell()), "|").split("\\|", 2);
            List<Piece> stack = Stream.of(parts[0].split(","))
                    .filter(name -> !name.isEmpty())
                    .map(name -> known.getOrDefault(
                            name, new Piece(Side.of(name.charAt(0) - '1'), "piece", name.substring(1))))
                    .toList();
            return place.withStack(stack).withText(parts[1]).withMarks(Set.of());
        });
        List<View.Counter> figures = filled.counters().stream()
                .map(old -> new View.Counter(old.side(), old.name(), counters.getOrDefault(nameOf(old), old.value())))
                .toList();
        View view =
                new View(filled.surface(), filled.areas(), filled.places(), filled.lines(), filled.labels(), figures);
        return new Scene(view, scene.sides(), scene.names(), scene.art());
    }

    static String nameOf(View.Counter counter) {
        return counter.name()
                + counter.side().map(side -> " of side " + (side.index() + 1)).orElse("");
    }

    private static String nameOf(Piece piece) {
        return (piece.side().index() + 1) + piece.symbol();
    }
}
