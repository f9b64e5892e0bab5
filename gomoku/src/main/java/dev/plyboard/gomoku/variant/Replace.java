package dev.plyboard.gomoku.variant;

import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.gomoku.Gomoku;
import dev.plyboard.gomoku.rules.Axis;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.Replacement;
import dev.plyboard.gomoku.rules.Row;
import java.util.List;
import java.util.Optional;

/**
 * A race to use up one's stock of stones. A row of five or more does not win. It earns one more move, which exchanges
 * an opposing stone for one from stock and hands the lifted stone back to its owner.
 */
public class Replace extends Gomoku {
    @Override
    protected boolean wins(Row row, Grid<Side> grid) {
        return false;
    }

    /** Each side owns half as many stones as there are points, the odd one to Black. Those not in play are its stock. */
    public int stock(Side side, Grid<Side> grid) {
        int half = (grid.points().size() + (side == Side.BLACK ? 1 : 0)) / 2;
        return terms.stones().orElse(half) - grid.count(side);
    }

    /** The first to empty the stock wins. A replacement is still made on a full board. */
    @Override
    public Optional<Outcome> outcome(GomokuBoard board) {
        for (Side side : List.of(Side.BLACK, Side.WHITE)) {
            if (stock(side, board.grid()) <= 0) {
                return Optional.of(Outcome.win(side, "no stones left in stock"));
            }
        }
        return board.replacing() ? Optional.empty() : drawIfFull(board.grid());
    }

    /** A replacement never earns another, and is skipped when the opponent has no stone on the board. */
    @Override
    public GomokuBoard play(GomokuBoard board, Move move) {
        if (move instanceof Replacement replacement) {
            return super.play(board, replacement.point());
        }
        Side mover = board.toMove();
        GomokuBoard next = super.play(board, move);
        boolean madeFive = move instanceof Point point
                && fiveThrough(point, mover, next.grid()).isPresent();
        return madeFive && next.grid().count(mover.opponent()) > 0
                ? next.awaitingReplacementBy(mover).withOpening(board.opening())
                : next;
    }

    @Override
    public List<Move> legalMoves(GomokuBoard board) {
        return board.replacing()
                ? replaceable(board).stream().<Move>map(Replacement::new).toList()
                : super.legalMoves(board);
    }

    @Override
    public Optional<Violation> check(GomokuBoard board, Move move) {
        if (!board.replacing()) {
            return super.check(board, move);
        } else if (move instanceof Point stone
                && board.grid().holds(stone, board.toMove().opponent())) {
            return protectedStone(stone, board).or(() -> mustReplace(board));
        } else if (!(move instanceof Replacement replacement)) {
            return mustReplace(board);
        } else if (!board.grid().holds(replacement.point(), board.toMove().opponent())) {
            return offBoard(replacement.point(), board.grid()).or(() -> mustReplace(board));
        } else {
            return protectedStone(replacement.point(), board);
        }
    }

    /** An earned replacement must be made, and on an opposing stone. */
    private Optional<Violation> mustReplace(GomokuBoard board) {
        List<Point> stones = replaceable(board);
        String sentence = "{} has made a row and must replace an opposing stone, as with {}";
        return refuse("must-replace", sentence, board.toMove(), new Replacement(stones.get(0)))
                .map(violation -> violation.marking(stones));
    }

    /** A stone that may not be replaced owes that to its row. */
    private Optional<Violation> protectedStone(Point stone, GomokuBoard board) {
        if (replaceable(board).contains(stone)) {
            return Optional.empty();
        }
        Row row = fiveThrough(stone, board.toMove().opponent(), board.grid()).orElseThrow();
        return refuse("protected", "{} is protected by its row ({})", stone, row);
    }

    /** Stones in a row of five are protected, unless all are. */
    public List<Point> replaceable(GomokuBoard board) {
        Side opponent = board.toMove().opponent();
        List<Point> stones = board.grid().pointsOf(opponent);
        List<Point> loose = stones.stream()
                .filter(stone -> fiveThrough(stone, opponent, board.grid()).isEmpty())
                .toList();
        return loose.isEmpty() ? stones : loose;
    }

    /** A row of five or more in which a side's stone lies. */
    public Optional<Row> fiveThrough(Point stone, Side side, Grid<Side> grid) {
        return Axis.ALL.stream()
                .map(axis -> Row.through(stone, axis, side, grid))
                .filter(row -> row.size() >= terms.connect())
                .findFirst();
    }
}
