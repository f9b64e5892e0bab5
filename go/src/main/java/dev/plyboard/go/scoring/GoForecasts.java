package dev.plyboard.go.scoring;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Forecast;
import dev.plyboard.api.capability.Scoring;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Place;
import dev.plyboard.go.rules.Counting;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.Terms;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Who is expected to own each point, and by how much the side to move is expected to lead. */
final class GoForecasts {
    private GoForecasts() {}

    /** The mean of the playouts that also judge dead stones. */
    static Forecast byPlayouts(GoBoard board, Terms terms) {
        FastPlayouts playouts = new FastPlayouts(board.grid(), Set.of());
        Side mover = board.toMove();
        while (playouts.mayPlayMore()) {
            playouts.playOne(mover);
        }
        Map<Cell, Double> ownership = new LinkedHashMap<>();
        board.grid()
                .points()
                .forEach(point ->
                        ownership.put(point, playouts.share(point, mover) - playouts.share(point, mover.opponent())));
        double lead =
                ownership.values().stream().mapToDouble(Double::doubleValue).sum();
        if (terms.counting() != Counting.AREA) {
            // Territory counting is area counting in which each stone played costs a point.
            lead -= stonesPlayed(board, mover) - stonesPlayed(board, mover.opponent()) + 0.5;
        }
        return new Forecast(mover, lead + (mover == Side.WHITE ? terms.allowance() : -terms.allowance()), ownership);
    }

    /** Once play has stopped, the count leaves no doubt. */
    static Forecast ofCount(GoBoard board, Scoring.Proposal count) {
        Side mover = board.toMove();
        Map<Cell, Double> ownership = new LinkedHashMap<>();
        for (Place place : count.view().places()) {
            ownership.put(
                    place.cell(),
                    ownerOf(place).map(owner -> owner == mover ? 1.0 : -1.0).orElse(0.0));
        }
        List<Double> scores = count.outcome().scores();
        return new Forecast(
                mover, scores.get(mover.index()) - scores.get(mover.opponent().index()), ownership);
    }

    private static Optional<Side> ownerOf(Place place) {
        if (place.marks().contains(Mark.BLACK_TERRITORY) || place.marks().contains(Mark.WHITE_TERRITORY)) {
            return Optional.of(place.marks().contains(Mark.BLACK_TERRITORY) ? Side.BLACK : Side.WHITE);
        }
        return place.piece()
                .map(stone -> place.marks().contains(Mark.DEAD) ? stone.side().opponent() : stone.side());
    }

    private static int stonesPlayed(GoBoard board, Side side) {
        return board.grid().count(side) + board.capturedBy(side.opponent());
    }
}
