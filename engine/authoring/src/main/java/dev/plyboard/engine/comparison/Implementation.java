package dev.plyboard.engine.comparison;

import dev.plyboard.engine.scene.Scene;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A game's rules, here or in another JVM, asked about by the text of moves alone. For one thread at a time. */
public interface Implementation {
    /** What it says of the position at the end of a line, and whether it allows some more moves there. */
    Snapshot at(MoveLine line, Collection<String> asked);

    /** That position as the implementation draws it, if it can. */
    Optional<Drawn> draw(MoveLine line);

    /**
     * A position to look at and play on.
     *
     * @param paths each legal move, with the names of the cells that are clicked for it
     */
    record Drawn(Scene scene, Map<String, List<String>> paths) {}
}
