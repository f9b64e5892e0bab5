package dev.plyboard.checkers.rules;

import dev.plyboard.api.Board;
import dev.plyboard.api.Prisoners;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;

/** A position, with the pieces that each side has taken and what the rules must remember of its past. */
public record CheckersBoard(Position position, Prisoners captures, DrawCounts drawCounts, KingSteps kingSteps)
        implements Board {
    /** A position that was set up, and so has no past. */
    public static CheckersBoard of(Grid<Checker> grid, Side toMove) {
        Position position = new Position(grid, toMove);
        return new CheckersBoard(position, Prisoners.NONE, DrawCounts.startingAt(position), KingSteps.NONE);
    }

    public Grid<Checker> grid() {
        return position.grid();
    }

    @Override
    public Side toMove() {
        return position.toMove();
    }

    @Override
    public int capturedBy(Side side) {
        return captures.by(side);
    }

    /** This board rearranged. What was captured stays captured, but every count starts afresh. */
    public CheckersBoard with(Grid<Checker> grid, Side toMove) {
        Position changed = new Position(grid, toMove);
        return new CheckersBoard(changed, captures, DrawCounts.startingAt(changed), KingSteps.NONE);
    }

    /** The board after the side to move has made a move that leaves this grid. */
    CheckersBoard next(Grid<Checker> grid, CheckersMove move, CheckersRules rules) {
        Position next = new Position(grid, toMove().opponent());
        DrawCounts counts = drawCounts.after(position, next, rules);
        KingSteps steps = kingSteps.after(move, position, next, rules);
        return new CheckersBoard(next, captures.plus(toMove(), move.victims().size()), counts, steps);
    }
}
