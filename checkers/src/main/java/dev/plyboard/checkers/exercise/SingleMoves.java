package dev.plyboard.checkers.exercise;

import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.View;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.checkers.rules.CheckersRules;
import dev.plyboard.checkers.variant.Race;
import dev.plyboard.engine.exercise.Boards;
import dev.plyboard.engine.exercise.Example;
import dev.plyboard.engine.exercise.Mistake;
import dev.plyboard.engine.exercise.PackedExercise;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Steps and single jumps, as in the race variant, where no jump is compulsory or goes on. */
final class SingleMoves extends PackedExercise<SingleMoves.Mover, Set<Point>> {
    private static final String JUMP = "else if (isOpponent(board, next, piece) && board.isEmpty(beyond))";

    private final CheckersRules rules = new Race();

    record Mover(Grid<Character> board, Point from) {}

    SingleMoves() {
        super("checkers-steps", "Steps and single jumps", "Set.of()");
    }

    @Override
    public List<Example<Mover>> examples() {
        return List.of(
                example("a white man steps up", "wc3"),
                example("a black man steps down or jumps", "bd6 wc5"),
                example("no jump over one's own man", "wa1 wb2"),
                example("a king goes both ways", "Wd4 bc3 be5 bf6"),
                example("no jump off the board", "wg3 bh4"));
    }

    /** The first piece moves. */
    private static Example<Mover> example(String name, String pieces) {
        return new Example<>(name, new Mover(LetterBoard.of(pieces), Boards.point(pieces.substring(1, 3))));
    }

    @Override
    public Mover randomCase(RandomGenerator random) {
        Point from = Boards.anyOf(LetterBoard.SQUARES.all(), random);
        Grid<Character> board = LetterBoard.place(LetterBoard.EMPTY, from, Boards.anySide(random), 4, random);
        return new Mover(LetterBoard.sprinkled(board, random.nextDouble(0.15, 0.7), random), from);
    }

    @Override
    public Stream<Mover> simpler(Mover given) {
        return Boards.thinner(given.board, given.from).map(fewer -> new Mover(fewer, given.from));
    }

    @Override
    public Set<Point> reference(Mover given) {
        return rules.legalMoves(LetterBoard.moving(given.from, given.board)).stream()
                .filter(move -> move.from().equals(given.from))
                .map(CheckersMove::to)
                .collect(Collectors.toSet());
    }

    @Override
    public List<Mistake> mistakes() {
        Mistake anyLength = Mistake.of(
                "any-length", "a move of any length", "A step is exactly one square, and a jump exactly two.");
        return List.of(
                Mistake.of(
                                "jump-over-empty",
                                "a jump over an empty square",
                                "The square in between must hold an opposing piece.")
                        .replacing(
                                JUMP,
                                "if ((board.isEmpty(next) || isOpponent(board, next, piece)) && board.isEmpty(beyond))"),
                Mistake.of(
                                "jump-over-own",
                                "a jump over one's own man",
                                "The piece in between must be the opponent's. Mind that b and B are the same side.")
                        .replacing(JUMP, "else if (board.isEmpty(beyond))"),
                Mistake.of(
                                "jump-over-anything",
                                "a jump over an empty square or one's own man",
                                "Look at the square in between: it must hold an opposing piece.")
                        .replacing(JUMP, "if (board.isEmpty(beyond))"),
                anyLength.replacing(
                        "squares.add(next);",
                        "board.ray(from, diagonal).stream().takeWhile(board::isEmpty).forEach(squares::add);"),
                anyLength.replacing(
                        "Point beyond =",
                        "board.ray(from, diagonal).stream().filter(board::isEmpty).forEach(squares::add);\nPoint beyond ="),
                Mistake.of("man-goes-backward", "a man that goes backward", "Only a king may go both ways.")
                        .replacing("!faces(piece, diagonal)", "false"),
                Mistake.of("king-only-forward", "a king that only goes forward", "A capital letter goes both ways.")
                        .replacing(
                                "Character.isUpperCase(piece) || diagonal.dy() == (piece == 'w'",
                                "diagonal.dy() == (Character.toLowerCase(piece) == 'w'"),
                Mistake.of(
                                "lands-on-piece",
                                "a jump that lands on a piece",
                                "The square beyond the jumped piece must be empty.")
                        .replacing("board.isEmpty(beyond)", "board.contains(beyond)"));
    }

    @Override
    public String question(Mover given) {
        return "Where can the piece on " + given.from + " go?";
    }

    @Override
    public String describe(Set<Point> answer) {
        return Boards.names(answer);
    }

    @Override
    public View view(Mover given) {
        return LetterBoard.view(given.board).withMark(Mark.FOCUS, List.of(given.from));
    }

    @Override
    public View view(Mover given, Set<Point> answer) {
        return view(given).withMark(Mark.FOUND, answer).withMeaning(Mark.FOUND, "landing squares");
    }
}
