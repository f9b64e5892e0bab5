// Plyboard-API: 1
import dev.plyboard.api.capability.Textbook;

/** A plugin with a rule book that has every kind of line. */
public class Booked extends GridGame<Point> implements Textbook {
    public GridBoard start() { return GridBoard.empty(3, 3); }
    public List<Point> legalMoves(GridBoard board) { return board.grid().emptyPoints(); }
    public GridBoard play(GridBoard board, Point move) { return board.place(move); }
    public Optional<Outcome> outcome(GridBoard board) { return board.winByRow(3).or(board::drawIfFull); }

    public Optional<String> ruleBook() {
        return Optional.of("""
                plyboard rules 1
                section: Moves
                only: standard
                text: Mark an empty square.
                except: standard
                text: This is never shown.
                only: all
                position: X../.../... w
                moves: b2
                diagram: Two are taken.
                legal c1: A free one.
                refused b2 as occupied: A taken one.
                rule occupied: Booked.legalMoves
                code: Booked.outcome
                """);
    }
}
