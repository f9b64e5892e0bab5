package dev.plyboard.web.record;

import dev.plyboard.engine.text.Narrator;
import dev.plyboard.web.position.NodeIndex;
import dev.plyboard.web.room.Heading;
import dev.plyboard.web.room.Room;
import java.util.List;
import java.util.Map;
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
        @Nullable List<NodeIndex.Fork> changes,
        int undoable,
        @Nullable String damage) {

    static RecordJson of(Room<?, ?> room) {
        return of(room, room.index().entries(), null);
    }

    static RecordJson since(String revision, Room<?, ?> room) {
        return room.index()
                .changesSince(revision)
                .map(changes -> of(room, null, changes))
                .orElseGet(() -> of(room));
    }

    private static RecordJson of(
            Room<?, ?> room, @Nullable List<NodeIndex.Entry> nodes, @Nullable List<NodeIndex.Fork> changes) {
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
                nodes,
                changes,
                room.deletions().count(),
                room.damage());
    }
}
