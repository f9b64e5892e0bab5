package dev.plyboard.go.view;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.GridView;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.go.notation.GoNotation;
import dev.plyboard.go.rules.Count;
import dev.plyboard.go.rules.Counting;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.Terms;
import java.util.List;
import java.util.Set;

/** The board during play, and while it is counted. */
public final class GoView {
    private GoView() {}

    /** The stones, the point barred by ko, the captures, and what White gets. */
    public static View inPlay(GoBoard board, Terms terms) {
        View view = stones(board)
                .withMark(Mark.FORBIDDEN, board.ko().stream().toList())
                .withCounter(Side.BLACK, "captures", board.capturedBy(Side.BLACK))
                .withCounter(Side.WHITE, "captures", board.capturedBy(Side.WHITE));
        view = unlessZero(view, Side.BLACK, "stones to place", board.handicapToPlace());
        return withAllowances(view, Side.WHITE, terms.komi(), terms.compensation());
    }

    /** The dead stones and the territories, with the parts of each score that add up to its total. */
    public static View counted(GoBoard board, Set<Point> dead, Count count) {
        View view = stones(board)
                .withMark(Mark.DEAD, dead)
                .withMark(Mark.BLACK_TERRITORY, count.black().territory())
                .withMark(Mark.WHITE_TERRITORY, count.white().territory());
        for (Side side : List.of(Side.BLACK, Side.WHITE)) {
            Count.Score score = count.scoreOf(side);
            view = view.withCounter(side, "territory", score.territory().size());
            view = count.counting() == Counting.AREA
                    ? view.withCounter(side, "stones", score.stones())
                    : view.withCounter(side, "prisoners", score.prisoners());
            view = withAllowances(view, side, score.komi(), score.compensation())
                    .withCounter(side, "total", Narrator.number(count.total(side)));
        }
        return view;
    }

    private static View stones(GoBoard board) {
        return GridView.crossings(board.grid(), Piece::stone)
                .withLabels(GridView.labels(board.grid(), GoNotation.COORDINATES));
    }

    private static View withAllowances(View view, Side side, double komi, int compensation) {
        return unlessZero(unlessZero(view, side, "komi", komi), side, "for the handicap", compensation);
    }

    private static View unlessZero(View view, Side side, String name, double value) {
        return value == 0 ? view : view.withCounter(side, name, Narrator.number(value));
    }
}
