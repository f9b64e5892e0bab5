package dev.plyboard.cli.board;

import dev.plyboard.api.view.Place;
import java.util.Optional;

/**
 * Where a place has been drawn.
 *
 * @param content what a highlight covers
 * @param area what a click may hit
 * @param face a piece that is drawn by the colour of its ground, which a highlight must leave alone
 */
record Footprint(Place place, Box content, Box area, Optional<Box> face) {
    int distanceTo(int column, int row) {
        return Math.min(content.distanceTo(column, row), area.distanceTo(column, row));
    }

    boolean isFace(int column, int row) {
        return face.filter(box -> box.contains(column, row)).isPresent();
    }
}
