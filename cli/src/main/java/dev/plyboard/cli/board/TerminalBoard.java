package dev.plyboard.cli.board;

import dev.plyboard.api.view.Place;
import dev.plyboard.engine.scene.Scene;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Draws a scene for standard output. */
public final class TerminalBoard {
    @Inject
    public TerminalBoard() {}

    /** The lines of the board and its counters, with no line break at the end. */
    public String draw(Scene scene) {
        Map<Double, StringBuilder> rows = new TreeMap<>();
        for (Place place : scene.view().places()) {
            rows.computeIfAbsent(place.y(), y -> new StringBuilder())
                    .append(' ')
                    .append(place.piece()
                            .map(piece -> scene.look(piece.side()).letter())
                            .orElse('.'));
        }
        return rows.values().stream().map(StringBuilder::toString).collect(Collectors.joining("\n"));
    }
}
