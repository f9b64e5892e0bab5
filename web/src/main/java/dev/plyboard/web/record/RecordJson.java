package dev.plyboard.web.record;

import dev.plyboard.engine.text.Narrator;
import dev.plyboard.web.position.NodeIndex;
import dev.plyboard.web.room.Heading;
import dev.plyboard.web.room.Room;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A record, without its positions and comments. The names are by side.
 *
 * @param nodes the whole tree, unless there are {@code changes} to a revision that the asker has
 * @param undoable how many deletions can be undone
 */
record RecordJson(
        String id,
        Heading heading,
        List<String> names,
        Map<String, String> tags,
        String revision,
        @Nullable List<NodeIndex.Entry> nodes,
        Optional<List<NodeIndex.Fork>> changes,
        int undoable,
        @Nullable String damage) {

    /** With the whole tree, unless the asker has the revision before this one. */
    static RecordJson of(Room<?, ?> room, String knownRevision) {
        Optional<List<NodeIndex.Fork>> changes = room.index().changesSince(knownRevision);
        Narrator<?, ?> narrator = new Narrator<>(room.tree().game());
        Map<String, String> tags = Map.copyOf(room.tree().tags());
        List<String> names =
                narrator.sides().stream().map(room.tree()::playerOf).toList();
        return new RecordJson(
                room.id(),
                room.heading(),
                names,
                tags,
                room.index().revision(),
                changes.isPresent() ? null : room.index().entries(),
                changes,
                new Deletions(room.facts()).count(),
                room.damage());
    }
}
