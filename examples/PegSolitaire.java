import dev.plyboard.api.*;
import dev.plyboard.api.capability.*;
import dev.plyboard.api.grid.*;
import dev.plyboard.api.view.*;
import java.util.*;

/** One player jumps pegs over each other, and takes off each that is jumped, until just one is left. */
public class PegSolitaire extends GridGame<PieceMove> implements Textbook {
    private static final Side PEG = Side.FIRST;
    private static final Point CENTRE = new Point(3, 3);

    /** The English board: a cross of 33 holes, three wide. */
    private static final Grid<Side> CROSS = Grid.<Side>square(7, 7)
            .keeping(hole -> Math.abs(hole.x() - CENTRE.x()) <= 1 || Math.abs(hole.y() - CENTRE.y()) <= 1);

    public PegSolitaire() {
        super(Look.disc("Red", 0xB3261E));
    }

    @Override
    public String summary() {
        return "Jump pegs, alone, until one is left.";
    }

    @Override
    public GridBoard start() {
        return GridBoard.of(CROSS.with(CROSS.points(), PEG).without(CENTRE), PEG);
    }

    @Override
    public List<PieceMove> legalMoves(GridBoard board) {
        List<PieceMove> jumps = new ArrayList<>();
        for (Point peg : board.grid().pointsOf(PEG)) {
            for (Direction way : Direction.ORTHOGONAL) {
                if (board.grid().holds(peg.step(way), PEG) && board.grid().isEmpty(peg.step(way, 2))) {
                    jumps.add(new PieceMove(peg, peg.step(way, 2)));
                }
            }
        }
        return jumps;
    }

    /** A peg jumps along a row or column, over the peg beside it, into the empty hole beyond. */
    @Override
    public Optional<Violation> check(GridBoard board, PieceMove jump) {
        if (!CROSS.contains(jump.from()) || !CROSS.contains(jump.to())) {
            return Optional.of(Violation.of(Violation.OFF_BOARD, "{} leaves the board", jump));
        } else if (board.grid().isEmpty(jump.from())) {
            return Optional.of(Violation.of("no-peg", "there is no peg in {}", jump.from()));
        } else if (!jump.isStraight() || jump.files() + jump.ranks() != 2) {
            return Optional.of(Violation.of("not-a-jump", "{} is not two holes along a row or column", jump));
        } else if (board.grid().isEmpty(jump.halfway())) {
            return Optional.of(Violation.of("nothing-to-jump", "there is no peg in {} to jump", jump.halfway()));
        } else if (!board.grid().isEmpty(jump.to())) {
            return Optional.of(Violation.of("occupied", "there is already a peg in {}", jump.to()));
        }
        return Optional.empty();
    }

    @Override
    public GridBoard play(GridBoard board, PieceMove jump) {
        return GridBoard.of(jump.playOn(board.grid()).without(jump.halfway()), PEG);
    }

    /** The game ends when no peg can jump. It scores the pegs that are gone, and is solved if all but one are. */
    @Override
    public Optional<Outcome> outcome(GridBoard board) {
        if (!legalMoves(board).isEmpty()) {
            return Optional.empty();
        }
        int pegs = board.grid().count(PEG);
        Outcome end =
                pegs == 1 ? Outcome.win(PEG, "one peg is left") : Outcome.loss(List.of(PEG), pegs + " pegs are left");
        return Optional.of(end.withScores(board.grid().emptyPoints().size() - 1));
    }

    @Override
    protected Optional<PieceMove> parse(GridBoard board, String text) {
        return PieceMove.parse(text).filter(jump -> jump.promotion().isEmpty());
    }

    @Override
    public View view(GridBoard board) {
        return GridView.cells(board.grid(), side -> new Piece(side, "peg", ""), Place.Shape.HOLE)
                .withLabels(GridView.labels(CROSS, Coordinates.STANDARD))
                .withCounter("pegs", board.grid().count(PEG));
    }

    @Override
    public Optional<String> ruleBook() {
        return Optional.of("""
                plyboard rules 1
                section: Jumps
                text: This is the English board of John Beasley's The Ins and Outs of Peg Solitaire. Every hole but the
                  centre starts with a peg. A peg jumps along a row or column, over the peg beside it, into an empty hole.
                legal d2d4: The peg in d3 is jumped, and comes off.
                refused d3d4 as not-a-jump: A peg never just steps.
                rule no-peg: PegSolitaire.check
                rule not-a-jump: PegSolitaire.check
                rule nothing-to-jump: PegSolitaire.check
                rule occupied: PegSolitaire.check
                rule off-board: PegSolitaire.check
                section: The end
                text: The game ends when no peg can jump. The score is the number of pegs taken off, and 31 solves the
                  puzzle. The classic problem is to leave the last peg in the centre.
                code: PegSolitaire.outcome
                """);
    }
}
