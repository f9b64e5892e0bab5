package dev.plyboard.gomoku.player;

import dev.plyboard.engine.search.ScoredLine;
import dev.plyboard.gomoku.player.Weights.Use;
import java.util.ArrayList;
import java.util.List;

/** A quiet position from a game, as the weights see it, with what the search made of it. */
final class TrainingPosition {
    /** How often each weight counts towards the score. */
    final short[] counts = new short[Weights.COUNT];

    /** For each candidate move, the places of the weights that make its promise. The move played is the first. */
    final List<short[]> moves = new ArrayList<>();

    final int side;
    final double chance;

    TrainingPosition(PatternBoard board, ScoredLine played) {
        side = board.side();
        chance = GomokuScores.chance(played.score());
        counts[Weights.TEMPO] = 1;
        for (int cell = Cells.FIRST; cell < Cells.COUNT; cell++) {
            Weights.forEachPlace(Use.MOVER, board.shapes(cell, side), place -> counts[place]++);
            Weights.forEachPlace(Use.WAITER, board.shapes(cell, side ^ 1), place -> counts[place]++);
        }
        // In a lost position no move is the right one.
        if (!GomokuScores.isLoss(played.score())) {
            moves.add(places(played.first(), board));
            for (int cell : new Candidates(board).building().list()) {
                if (cell != played.first()) {
                    moves.add(places(cell, board));
                }
            }
        }
    }

    private static short[] places(int cell, PatternBoard board) {
        List<Integer> places = new ArrayList<>();
        Weights.forEachPlace(Use.ATTACK, board.shapes(cell, board.side()), places::add);
        Weights.forEachPlace(Use.DEFENCE, board.shapes(cell, board.side() ^ 1), places::add);
        short[] packed = new short[places.size()];
        for (int i = 0; i < packed.length; i++) {
            packed[i] = places.get(i).shortValue();
        }
        return packed;
    }
}
