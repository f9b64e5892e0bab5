/** Sides in turn put a stone on a 4x4 board. Whoever has three in a row wins, and a full board is a draw. */
public class Siege extends GridGame<Point> {
    public GridBoard start() { return GridBoard.empty(4, 4); }

    /** A stone goes on an empty point. The first stone may not go in a corner. */
    public List<Point> legalMoves(GridBoard board) {
        return board.grid().emptyPoints().stream().filter(point -> !opensInCorner(board, point)).toList();
    }

    public Optional<Violation> check(GridBoard board, Point point) {
        return opensInCorner(board, point)
                ? Optional.of(Violation.of("corner-first", "the first stone may not go in the corner {}", point))
                : super.check(board, point);
    }

    /** A stone turns over the opposing stone just above it. */
    public GridBoard play(GridBoard board, Point point) {
        Point above = point.step(Direction.SOUTH);
        boolean turns = board.grid().holds(above, board.toMove().opponent());
        return board.place(turns ? List.of(point, above) : List.of(point));
    }

    public Optional<Outcome> outcome(GridBoard board) { return board.winByRow(3).or(board::drawIfFull); }

    private static boolean opensInCorner(GridBoard board, Point point) {
        return board.grid().emptyPoints().size() == 16 && point.x() % 3 == 0 && point.y() % 3 == 0;
    }
}
