package dev.plyboard.gomoku.player;

import dev.plyboard.engine.search.TranspositionTable;
import java.util.ArrayList;
import java.util.List;

/** Spells out a line for the user: the moves that the search remembers, and the plain ones that it never made. */
record ExpectedPlay(PatternBoard board, TranspositionTable table) {
    private static final int MOST_ADDED = 24;

    /** These moves, and the play expected after them. */
    List<Integer> after(List<Integer> start) {
        List<Integer> line = new ArrayList<>();
        for (int cell = start.get(0); cell != Cells.NONE; ) {
            boolean five = board.crossing(cell, board.side()).threat() == Threat.FIVE;
            board.play(cell);
            line.add(cell);
            if (line.size() < start.size()) {
                cell = start.get(line.size());
            } else {
                cell = five || line.size() >= start.size() + MOST_ADDED ? Cells.NONE : next();
            }
        }
        for (int i = line.size() - 1; i >= 0; i--) {
            board.undo(line.get(i));
        }
        return line;
    }

    private int next() {
        int side = board.side();
        ThreatMap threats = board.threats();
        int remembered = TranspositionTable.move(table.find(board.hash()));
        if (threats.has(side, Threat.FIVE)) {
            return threats.first(side, Threat.FIVE);
        } else if (threats.has(side ^ 1, Threat.FIVE)) {
            return board.isLegal(remembered) ? remembered : onOrElsewhere(threats.first(side ^ 1, Threat.FIVE));
        } else if (board.hasWinningPoint(side)) {
            return threats.first(side, Threat.WINNING);
        } else if (board.isLegal(remembered)) {
            return remembered;
        }
        return board.hasWinningPoint(side ^ 1) ? onOrElsewhere(threats.first(side ^ 1, Threat.WINNING)) : Cells.NONE;
    }

    /** A block may be a foul, and Black must still move. */
    private int onOrElsewhere(int block) {
        return new Candidates(board).all().rank(block).next();
    }
}
