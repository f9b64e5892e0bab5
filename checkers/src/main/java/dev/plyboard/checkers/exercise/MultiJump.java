package dev.plyboard.checkers.exercise;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Direction;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.View;
import dev.plyboard.checkers.Checkers;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersRules;
import dev.plyboard.engine.exercise.Boards;
import dev.plyboard.engine.exercise.Example;
import dev.plyboard.engine.exercise.Mistake;
import dev.plyboard.engine.exercise.PackedExercise;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** A whole capture under the English rules. */
final class MultiJump extends PackedExercise<MultiJump.Capture, Optional<Grid<Character>>> {
    private static final String CROWN = "at.y() == (piece == 'w' ? 7 : 0) ? Character.toUpperCase(piece) : piece";
    private static final String VICTIM = "isOpponent(board, from.step(diagonal), piece)";

    private final CheckersRules rules = new Checkers();

    record Capture(Grid<Character> board, List<Point> route) {}

    MultiJump() {
        super("checkers-jumps", "Multi-jumps with crowning", "Optional.empty()");
    }

    @Override
    public List<Example<Capture>> examples() {
        return List.of(
                example("a double jump", "wa1 bb2 bd4", "a1 c3 e5"),
                example("a capture must be finished", "wa1 bb2 bd4", "a1 c3"),
                example("crowning ends the move", "wb6 bc7 be7", "b6 d8"),
                example("a king may come full circle", "Wc1 bd2 bd4 bb4 bb2", "c1 e3 c5 a3 c1"),
                example("a new king does not jump on", "wb6 bc7 be7", "b6 d8 f6"),
                example("no piece is jumped twice", "Bc5 wd4", "c5 e3 c5"),
                example("the shorter capture may be chosen", "wc1 bb2 bd2 bf4", "c1 a3"));
    }

    private static Example<Capture> example(String name, String pieces, String route) {
        return new Example<>(name, new Capture(LetterBoard.of(pieces), Boards.points(route)));
    }

    /** A walk that lays a victim under most of its jumps, and sometimes strays from the rules or stops short. */
    @Override
    public Capture randomCase(RandomGenerator random) {
        Side side = Boards.anySide(random);
        Point at = Boards.anyOf(LetterBoard.SQUARES.all(), random);
        Grid<Character> board = LetterBoard.place(LetterBoard.EMPTY, at, side, 5, random);
        boolean king = LetterBoard.pieceOn(at, board).isKing();
        List<Point> route = new ArrayList<>(List.of(at));
        for (int jumps = random.nextInt(1, 5); jumps > 0; ) {
            Direction diagonal = Boards.anyOf(Direction.DIAGONAL, random);
            Point landing = at.step(diagonal, 2);
            boolean forward = diagonal.dy() == (side == Side.WHITE ? 1 : -1);
            boolean usual = (king || forward) && !route.contains(landing);
            if (board.contains(landing) && (usual || random.nextInt(20) == 0)) {
                Side victim = random.nextInt(15) == 0 ? side : side.opponent();
                board = random.nextInt(15) == 0
                        ? board
                        : LetterBoard.place(board, at.step(diagonal), victim, 5, random);
                king |= LetterBoard.SQUARES.isFarRow(landing, side);
                at = landing;
                route.add(at);
                jumps--;
            }
        }
        int length = route.size() > 2 && random.nextInt(4) == 0 ? route.size() - 1 : route.size();
        return new Capture(
                LetterBoard.sprinkled(board, random.nextDouble(0.15), random), List.copyOf(route.subList(0, length)));
    }

    @Override
    public Stream<Capture> simpler(Capture given) {
        List<Point> route = given.route;
        Stream<Capture> thinner = Boards.thinner(given.board, route.get(0)).map(fewer -> new Capture(fewer, route));
        if (route.size() == 2) {
            return thinner;
        }
        List<Capture> shorter = new ArrayList<>(List.of(new Capture(given.board, route.subList(0, route.size() - 1))));
        if (route.get(1).y() % 7 != 0) {
            Character piece = given.board.get(route.get(0)).orElseThrow();
            Grid<Character> jumped = given.board.without(route.get(0)).with(route.get(1), piece);
            shorter.add(new Capture(jumped, route.subList(1, route.size())));
        }
        return Stream.concat(shorter.stream(), thinner);
    }

    @Override
    public Optional<Grid<Character>> reference(Capture given) {
        CheckersBoard board = LetterBoard.moving(given.route.get(0), given.board);
        return rules.legalMoves(board).stream()
                .filter(move -> move.route().equals(given.route))
                .findFirst()
                .map(move -> LetterBoard.of(rules.play(board, move).grid()));
    }

    @Override
    public List<Mistake> mistakes() {
        return List.of(
                Mistake.of(
                                "new-king-jumps-on",
                                "a new king that jumps on",
                                "A man stays a man until its move is over. Crown it last of all.")
                        .replacing("at = landing;", "at = landing;\npiece = " + CROWN + ";"),
                Mistake.of(
                                "stops-early",
                                "a capture that stops too soon",
                                "At the end of the route, the piece must have no jump left.")
                        .replacing("if (canJump(rest, at, further, piece))", "if (false)"),
                Mistake.of("never-crowned", "a man that is not crowned", "A man that ends on the far row is a king.")
                        .replacing(CROWN, "piece"),
                Mistake.of("man-jumps-backward", "a man that jumps backward", "Only a king may go both ways.")
                        .replacing("return faces(piece, diagonal)", "return true"),
                Mistake.of(
                                "jump-over-anything",
                                "a jump over an empty square or one's own man",
                                "Each jump of the route needs an opposing piece in between.")
                        .replacing(
                                "!canJump(rest, at, diagonal, piece)",
                                "!faces(piece, diagonal) || !rest.isEmpty(landing)"),
                Mistake.of(
                                "jump-over-own",
                                "a jump over one's own man",
                                "The piece in between must be the opponent's. Mind that b and B are the same side.")
                        .replacing(VICTIM, "!board.isEmpty(from.step(diagonal))"));
    }

    @Override
    public String question(Capture given) {
        return "What is the board after " + LetterBoard.write(given.route, " x ") + "?";
    }

    @Override
    public String describe(Optional<Grid<Character>> answer) {
        return answer.map(LetterBoard::list).orElse("refused");
    }

    @Override
    public View view(Capture given) {
        return LetterBoard.view(given.board).withMark(Mark.FOCUS, given.route);
    }

    @Override
    public View view(Capture given, Optional<Grid<Character>> answer) {
        return answer.map(board -> LetterBoard.view(board).withMark(Mark.LAST_MOVE, given.route))
                .orElseGet(() -> LetterBoard.view(given.board).withMark(Mark.FORBIDDEN, given.route));
    }
}
