/** A broken game: a full board has no move and no outcome. */
public class Endless extends GridGame<Point> {
    public GridBoard start() { return GridBoard.empty(2, 2); }
    public List<Point> legalMoves(GridBoard board) { return board.grid().emptyPoints(); }
    public GridBoard play(GridBoard board, Point move) { return board.place(move); }
    public Optional<Outcome> outcome(GridBoard board) { return Optional.empty(); }
}
