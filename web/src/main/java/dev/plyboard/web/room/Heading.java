package dev.plyboard.web.room;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.view.Place;
import dev.plyboard.engine.record.Records;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What stays the same through a game.
 *
 * @param topSides the sides whose pieces start at the top, and whose players want the board flipped
 * @param formats those in which its record can be written
 */
public record Heading(
        String game,
        String title,
        String variant,
        Map<String, String> options,
        List<Integer> topSides,
        List<String> formats) {

    static <B extends Board, M extends Move> Heading of(Game<B, M> game) {
        List<Place> places = game.view(game.rules().start()).places();
        double middle = places.stream().mapToDouble(Place::y).average().orElse(0);
        List<Integer> topSides = IntStream.range(0, game.sides().size())
                .filter(side -> places.stream()
                                .filter(place -> place.piece()
                                        .filter(piece -> piece.side().index() == side)
                                        .isPresent())
                                .mapToDouble(Place::y)
                                .max()
                                .orElse(middle)
                        < middle)
                .boxed()
                .toList();
        return new Heading(
                game.id(),
                game.title(),
                game.settings().variant(),
                game.settings().options(),
                topSides,
                Records.formatsOf(game));
    }
}
