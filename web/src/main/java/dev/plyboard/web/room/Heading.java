package dev.plyboard.web.room;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.engine.record.Records;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What stays the same through a game.
 *
 * @param topSides the sides that sit at the top, and whose players want the board flipped
 * @param turns by side, the degrees clockwise that bring it to the bottom
 * @param bottom the side that is at the bottom for those who play no one side
 * @param formats those in which its record can be written
 */
public record Heading(
        String game,
        String title,
        String variant,
        Map<String, String> options,
        List<Integer> topSides,
        List<Integer> turns,
        Side bottom,
        List<String> formats) {

    public static <B extends Board, M extends Move> Heading of(Game<B, M> game) {
        List<Integer> turns = SeatDirections.of(game).turns();
        List<Integer> topSides = IntStream.range(0, turns.size())
                .filter(side -> turns.get(side) == 180)
                .boxed()
                .toList();
        return new Heading(
                game.id(),
                game.title(),
                game.settings().variant(),
                game.settings().options(),
                topSides,
                turns,
                game.bottom().orElse(Side.FIRST),
                Records.formatsOf(game));
    }
}
