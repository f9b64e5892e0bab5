package dev.plyboard.gomoku.view;

import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.View;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.GomokuRules;
import dev.plyboard.gomoku.rules.Opening;
import dev.plyboard.gomoku.rules.Stage;
import dev.plyboard.gomoku.rules.Symmetry;
import dev.plyboard.gomoku.rules.Taraguchi;
import java.util.List;

/** Says and marks what an opening asks for. */
final class OpeningView {
    private OpeningView() {}

    static View annotate(View view, GomokuBoard board, GomokuRules rules) {
        if (board.stage().isTaraguchi()) {
            return marked(view, board, rules).withCounter("next", task(board));
        }
        boolean swap2 = !rules.terms().firstStage().isTaraguchi();
        return swap2 && !board.opening().equals(Opening.NONE) ? view.withCounter("swap2", task(board)) : view;
    }

    /** Marks the central square that is open, or else the offers and their symmetric twins. */
    private static View marked(View view, GomokuBoard board, GomokuRules rules) {
        List<Point> offers = board.opening().offers();
        if (board.stage() == Stage.OFFERING) {
            Symmetry symmetry = new Symmetry(board.grid());
            List<Point> twins = board.grid().emptyPoints().stream()
                    .filter(point -> !offers.contains(point))
                    .filter(point -> offers.stream().anyMatch(offer -> symmetry.areTwins(point, offer)))
                    .toList();
            return view.withMark(Mark.CIRCLE, offers).withMark(Mark.FORBIDDEN, twins);
        } else if (board.stage() == Stage.PICKING) {
            return view.withMark(Mark.CIRCLE, offers);
        } else if (Taraguchi.nextStone(board) <= Taraguchi.FIFTH) {
            return view.withMark(
                    Mark.SQUARE,
                    rules.legalMoves(board).stream()
                            .filter(Point.class::isInstance)
                            .map(Point.class::cast)
                            .toList());
        }
        return view;
    }

    private static String task(GomokuBoard board) {
        int stone = Taraguchi.nextStone(board);
        return switch (board.stage()) {
            case FIRST_THREE -> "the first player places three stones, and the second then picks a colour";
            case FIRST_CHOICE ->
                "the second player picks a colour (take-black, take-white), or adds two stones and lets the first pick (place-two)";
            case TWO_MORE -> "the second player places two stones";
            case SECOND_CHOICE -> "the first player picks a colour (take-black, take-white); White then moves";
            case MUST_PLACE -> place(stone, board);
            case MAY_SWAP -> place(stone, board) + (stone == Taraguchi.FIFTH ? ", swap, or offer-ten" : ", or swap");
            case OFFERING ->
                "offer fifth stone " + (board.opening().offers().size() + 1) + " of 10, symmetric to no other";
            case PICKING -> "White picks Black's fifth stone from the ten offers";
            case PLAY -> "the players have changed sides";
        };
    }

    private static String place(int stone, GomokuBoard board) {
        int side = Taraguchi.squareSide(board);
        String where = stone > Taraguchi.FIFTH ? "anywhere" : "in the central " + side + "x" + side + " square";
        return "place stone " + stone + " " + (stone == 1 ? "on the centre" : where);
    }
}
