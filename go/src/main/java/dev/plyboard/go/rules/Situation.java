package dev.plyboard.go.rules;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import org.jspecify.annotations.Nullable;

/** The stones on the board, and whose turn it is. */
public record Situation(Grid<Side> grid, Side toMove) {

    /** Written out, since a record's own is generated at its first use, which slows every start. */
    @Override
    public int hashCode() {
        return 2 * grid.hashCode() + toMove.index();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Situation that && toMove == that.toMove && grid.equals(that.grid);
    }
}
