/** Sides in turn put a stone on a row of three points. Two side by side win, and a full row is a draw. */
public class Pair extends GridGame<Point> {
    public GridBoard start() { return GridBoard.empty(3, 1); }
    public List<Point> legalMoves(GridBoard board) { return board.grid().emptyPoints(); }
    public GridBoard play(GridBoard board, Point point) { return board.place(point); }
    public Optional<Outcome> outcome(GridBoard board) { return board.winByRow(2).or(board::drawIfFull); }
}
