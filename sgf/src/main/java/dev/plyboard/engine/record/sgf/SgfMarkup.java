package dev.plyboard.engine.record.sgf;

import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.record.format.Arrow;
import dev.plyboard.engine.tree.Notes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The arrows and lines among the properties that a node's notes keep. */
record SgfMarkup(Notes notes) {
    List<Arrow> arrows(SgfPoints points) {
        List<Arrow> arrows = new ArrayList<>();
        for (String name : List.of("LN", "AR")) {
            for (String value : values(name)) {
                List<Point> ends = Stream.of(value.split(":", 2))
                        .flatMap(end -> points.point(end).stream())
                        .distinct()
                        .toList();
                if (ends.size() == 2) {
                    arrows.add(new Arrow(ends.get(0), ends.get(1), name.equals("AR")));
                }
            }
        }
        return arrows;
    }

    private List<String> values(String name) {
        return notes.properties().getOrDefault(SgfNames.PREFIX + name, List.of());
    }
}
