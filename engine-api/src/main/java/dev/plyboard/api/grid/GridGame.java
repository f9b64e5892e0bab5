package dev.plyboard.api.grid;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.SimpleGame;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Editing;
import dev.plyboard.api.capability.Positions;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.View;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The short form of a game on a {@link GridBoard}. It adds a view, position text and editing, and explains a move onto
 * an occupied point or off the board.
 *
 * <pre>{@code
 * public class TicTacToe extends GridGame<Point> {
 *     public GridBoard start() { return GridBoard.empty(3, 3); }
 *     public List<Point> legalMoves(GridBoard board) { return board.grid().emptyPoints(); }
 *     public GridBoard play(GridBoard board, Point move) { return board.place(move); }
 *     public Optional<Outcome> outcome(GridBoard board) { return board.winByRow(3).or(board::drawIfFull); }
 * }
 * }</pre>
 */
public abstract class GridGame<M extends Move> extends SimpleGame<GridBoard, M>
        implements Positions<GridBoard>, Editing<GridBoard, M> {
    /** A game with these sides, or with Black and White if none is given. */
    protected GridGame(Look... sides) {
        super(sides);
    }

    @Override
    public View view(GridBoard board) {
        return GridView.of(board.grid());
    }

    @Override
    public Optional<Violation> check(GridBoard board, M move) {
        Optional<Violation> violation = super.check(board, move);
        if (violation.isEmpty()
                || !(move instanceof Point point)
                || board.grid().isEmpty(point)) {
            return violation;
        }
        return Optional.of(
                board.grid().contains(point)
                        ? Violation.of("occupied", "{} is already occupied", point)
                        : Violation.of(Violation.OFF_BOARD, "{} is off the board", point));
    }

    @Override
    @SuppressWarnings("unchecked") // Some move of this game is a point, so every point is an M.
    protected Optional<M> parse(GridBoard board, String text) {
        boolean playsPoints = Stream.of(board, start())
                .flatMap(position -> legalMoves(position).stream())
                .anyMatch(Point.class::isInstance);
        return playsPoints ? Coordinates.STANDARD.parse(text).map(point -> (M) point) : Optional.empty();
    }

    @Override
    public String writePosition(GridBoard board) {
        return Diagram.write(board.grid()) + " " + Diagram.writeTurn(board.toMove());
    }

    @Override
    public GridBoard readPosition(String text) {
        String[] fields = text.strip().split("\\s+");
        if (fields.length != 2) {
            throw new BadInputException(
                    "a position is its rows, a space and the side to move, as in '" + writePosition(start()) + "'");
        }
        int sides = sides().size();
        return GridBoard.of(Diagram.read(fields[0], start().grid(), sides), Diagram.readTurn(fields[1], sides));
    }

    @Override
    public Map<String, String> optionsImpliedBy(String text) {
        boolean sized = options().stream().anyMatch(option -> option.key().equals("size"));
        return sized
                ? Map.of("size", Diagram.sizeOf(text.strip().split("\\s+")[0]).toString())
                : Map.of();
    }

    @Override
    public List<Piece> pieces() {
        return IntStream.range(0, sides().size())
                .mapToObj(side -> Piece.of(Side.of(side)))
                .toList();
    }

    @Override
    public GridBoard put(GridBoard board, Cell cell, Piece piece) {
        return GridBoard.of(board.grid().with((Point) cell, piece.side()), board.toMove());
    }

    @Override
    public GridBoard clear(GridBoard board, Cell cell) {
        return GridBoard.of(board.grid().without((Point) cell), board.toMove());
    }

    @Override
    public GridBoard giveTurn(GridBoard board, Side side) {
        return GridBoard.of(board.grid(), side);
    }
}
