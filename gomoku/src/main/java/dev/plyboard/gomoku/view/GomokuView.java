package dev.plyboard.gomoku.view;

import dev.plyboard.api.Prisoners;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Coordinates;
import dev.plyboard.api.grid.GridView;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.View;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.GomokuRules;
import dev.plyboard.gomoku.variant.Renju;
import dev.plyboard.gomoku.variant.Replace;
import java.util.List;

/** Stones on the crossings of a wooden board. */
public final class GomokuView {
    private GomokuView() {}

    public static View of(GomokuBoard board, GomokuRules rules) {
        View stones = GridView.crossings(board.grid(), Piece::stone)
                .withLabels(GridView.labels(board.grid(), Coordinates.STANDARD));
        return annotate(stones, board, rules);
    }

    /** Adds what the stones do not show: Renju's forbidden points, stocks, captures, and what an opening asks for. */
    static View annotate(View stones, GomokuBoard board, GomokuRules rules) {
        View view = stones.withMark(Mark.FORBIDDEN, forbidden(board, rules));
        if (rules instanceof Replace race) {
            view = view.withCounter(Side.BLACK, "stock", race.stock(Side.BLACK, board.grid()))
                    .withCounter(Side.WHITE, "stock", race.stock(Side.WHITE, board.grid()));
        }
        if (board.replacing() && rules.outcome(board).isEmpty()) {
            view = view.withCounter("next", "replace an opposing stone");
        }
        if (!board.captures().equals(Prisoners.NONE)) {
            view = view.withCounter(Side.BLACK, "captures", board.capturedBy(Side.BLACK))
                    .withCounter(Side.WHITE, "captures", board.capturedBy(Side.WHITE));
        }
        return OpeningView.annotate(view, board, rules);
    }

    /** A game that builds on Renju may allow some fouls. */
    private static List<Point> forbidden(GomokuBoard board, GomokuRules rules) {
        return rules instanceof Renju && rules.outcome(board).isEmpty()
                ? board.grid().emptyPoints().stream()
                        .filter(Renju.forbiddenOn(board))
                        .filter(foul -> rules.rules().check(board, foul).isPresent())
                        .toList()
                : List.of();
    }
}
