import dev.plyboard.api.*;
import dev.plyboard.api.grid.*;
import dev.plyboard.api.view.*;
import java.util.*;
import java.util.function.*;

/** Red joins the top edge to the bottom with a chain of stones, and Blue the left to the right. */
public class Hex extends GridGame<Move> {
    private static final Side RED = Side.FIRST;
    private static final Side BLUE = Side.SECOND;
    private static final Option<Integer> SIZE =
            Option.integer("size", "The length of each edge", 2, 26).byDefault(11);

    /** The swap rule keeps the opening fair: Blue may answer the first stone by taking it over. */
    private static final Move SWAP = Move.named("swap");

    public Hex() {
        super(Look.disc("Red", 0xD7263D), Look.disc("Blue", 0x1D4E9E));
    }

    @Override
    public List<Option<?>> options() {
        return List.of(SIZE);
    }

    @Override
    public GridBoard start() {
        int size = settings().get(SIZE);
        return GridBoard.of(Grid.hexagonal(size, size), RED);
    }

    @Override
    public List<Move> legalMoves(GridBoard board) {
        Grid<Side> grid = board.grid();
        List<Move> moves = new ArrayList<>(grid.emptyPoints());
        if (board.toMove() == BLUE && grid.count(RED) == 1 && grid.count(BLUE) == 0) {
            moves.add(SWAP);
        }
        return moves;
    }

    /** A swapped stone is mirrored, so that it lies between Blue's edges as it lay between Red's. */
    @Override
    public GridBoard play(GridBoard board, Move move) {
        if (move instanceof Point point) {
            return board.place(point);
        }
        Point first = board.grid().pointsOf(RED).get(0);
        return GridBoard.of(board.grid().cleared(), BLUE).place(new Point(first.y(), first.x()));
    }

    /** There are no draws: a full board always holds a winning chain. */
    @Override
    public Optional<Outcome> outcome(GridBoard board) {
        return winByChain(board.grid(), RED, Point::y).or(() -> winByChain(board.grid(), BLUE, Point::x));
    }

    @Override
    public View view(GridBoard board) {
        return super.view(board).lined(GridView.goals(board.grid(), RED, BLUE));
    }

    /** A side wins when a chain from its near edge reaches its far one. */
    private static Optional<Outcome> winByChain(Grid<Side> grid, Side side, ToIntFunction<Point> distance) {
        return grid.pointsOf(side).stream()
                .filter(stone -> distance.applyAsInt(stone) == 0)
                .map(stone -> grid.flood(stone, next -> grid.holds(next, side)))
                .filter(chain -> chain.stream().anyMatch(stone -> distance.applyAsInt(stone) == grid.width() - 1))
                .findFirst()
                .map(chain -> Outcome.win(side, "a chain from edge to edge").marking(chain));
    }
}
