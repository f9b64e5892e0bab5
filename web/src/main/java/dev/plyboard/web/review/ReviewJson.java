package dev.plyboard.web.review;

import dev.plyboard.engine.text.Narrator;
import dev.plyboard.web.position.NodeIndex;
import dev.plyboard.web.room.Heading;
import dev.plyboard.web.room.Room;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A review's whole tree, without its positions and comments. The names are by side. */
record ReviewJson(
        String id,
        Heading heading,
        List<String> names,
        Map<String, String> tags,
        List<NodeIndex.Entry> nodes,
        @Nullable String damage) {

    static ReviewJson of(Room<?, ?> room, NodeIndex<?, ?> index) {
        Narrator<?, ?> narrator = new Narrator<>(room.tree().game());
        Map<String, String> tags = Map.copyOf(room.tree().tags());
        List<String> names = narrator.sides().stream()
                .map(side -> tags.getOrDefault(narrator.id(side), ""))
                .toList();
        return new ReviewJson(room.id(), room.heading(), names, tags, index.entries(), room.damage());
    }
}
