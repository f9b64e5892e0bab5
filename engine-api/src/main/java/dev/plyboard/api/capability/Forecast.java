package dev.plyboard.api.capability;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Side;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How a game that ends in a count is expected to come out, for the side to move.
 *
 * <pre>{@code
 * View shaded = scoring.forecast(board).map(forecast -> forecast.shade(view, sides)).orElse(view);
 * }</pre>
 *
 * @param side the side to move
 * @param lead its expected margin in points
 * @param ownership for each cell, from 1 if it is sure to end as that side's to -1 if it is sure to be the other's
 */
public record Forecast(Side side, double lead, Map<Cell, Double> ownership) {
    /** A cell that is less sure than this is left unshaded. */
    private static final double FAINTEST = 0.25;

    /** A cell that is at least this sure is marked as well, since a terminal may have no shades. */
    private static final double SURE = 0.6;

    private static final int BOARD_COLOUR = 0xDDB56B;

    public Forecast {
        ownership = Collections.unmodifiableMap(new LinkedHashMap<>(ownership));
    }

    /** The view with each cell shaded towards its likely owner's colour, sure territory marked, and likely losses marked dead. */
    public View shade(View view, List<Look> sides) {
        List<View.Area> shades = view.places().stream()
                .filter(place -> certainty(place) >= FAINTEST)
                .map(place -> View.Area.box(
                        place.x() - 0.5,
                        place.y() - 0.5,
                        place.x() + 0.5,
                        place.y() + 0.5,
                        blend(sides.get(ownerOf(place).index()).rgb(), 0.6 * certainty(place))))
                .toList();
        return view.withAreas(shades).map(place -> certainty(place) < SURE ? place : marked(place));
    }

    private Place marked(Place place) {
        Side owner = ownerOf(place);
        if (place.piece().isEmpty()) {
            return place.withMark(owner == Side.BLACK ? Mark.BLACK_TERRITORY : Mark.WHITE_TERRITORY);
        }
        return place.piece().get().side() == owner ? place : place.withMark(Mark.DEAD);
    }

    private double certainty(Place place) {
        return Math.abs(ownership.getOrDefault(place.cell(), 0.0));
    }

    private Side ownerOf(Place place) {
        return ownership.getOrDefault(place.cell(), 0.0) > 0 ? side : side.opponent();
    }

    private static int blend(int rgb, double share) {
        int blended = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            blended |= (int) Math.round(share * (rgb >> shift & 0xFF) + (1 - share) * (BOARD_COLOUR >> shift & 0xFF))
                    << shift;
        }
        return blended;
    }
}
