package dev.plyboard.engine.comparison;

import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Place;
import dev.plyboard.engine.comparison.Implementation.Drawn;
import dev.plyboard.engine.scene.Scene;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A difference as three pictures.
 *
 * @param before the board before the last move, or the same board if there is none
 */
public record DifferenceBoards(Scene before, Scene found, Scene wanted) {
    /**
     * Draws a difference, with the cells that differ marked. Without the model, its pieces are put on the other's board;
     * and where the other can draw nothing, the board before stands in.
     */
    public static Optional<DifferenceBoards> of(
            Difference difference,
            Function<MoveLine, Optional<Drawn>> tested,
            Function<MoveLine, Optional<Drawn>> model) {
        MoveLine line = difference.line();
        MoveLine earlier = line.upTo(Math.max(0, line.moves().size() - 1));
        Optional<Scene> before =
                model.apply(earlier).or(() -> tested.apply(earlier)).map(Drawn::scene);
        if (before.isEmpty()) {
            return Optional.empty();
        }
        Optional<Drawn> its = tested.apply(line);
        Optional<Drawn> right = model.apply(line);
        Scene found = its.map(Drawn::scene).orElse(before.get());
        Scene wanted =
                right.map(Drawn::scene).orElseGet(() -> difference.expected().drawnOn(found));
        Map<String, String> rightContents = Snapshot.contentsOf(wanted);
        Set<String> atIssue = new HashSet<>();
        its.ifPresent(drawn -> Snapshot.contentsOf(found).forEach((cell, content) -> {
            if (!content.equals(rightContents.getOrDefault(cell, content))) {
                atIssue.add(cell);
            }
        }));
        difference.moves().stream()
                .findFirst()
                .ifPresent(move -> Stream.concat(its.stream(), right.stream())
                        .forEach(drawn -> atIssue.addAll(drawn.paths().getOrDefault(move, List.of()))));
        return Optional.of(new DifferenceBoards(before.get(), marked(found, atIssue), marked(wanted, atIssue)));
    }

    private static Scene marked(Scene scene, Set<String> cells) {
        return scene.withMark(
                Mark.FOCUS,
                scene.view().places().stream()
                        .map(Place::cell)
                        .filter(cell -> cells.contains(scene.names().apply(cell)))
                        .toList());
    }
}
