package dev.plyboard.gomoku.exercise;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.grid.Direction;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.exercise.Boards;
import dev.plyboard.engine.exercise.Example;
import dev.plyboard.engine.exercise.Mistake;
import dev.plyboard.engine.exercise.PackedExercise;
import dev.plyboard.gomoku.rules.Axis;
import dev.plyboard.gomoku.rules.CachedFouls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Renju's fouls. A three is defined through them all, so the double three cannot be had alone. */
final class DoubleThree extends PackedExercise<Play, Boolean> {
    private static final int SIZE = 11;

    /** The row c5 d5 e5 can become a straight four only on f5. The further stones decide whether f5 may be played. */
    private static final String HANGING = "c5 e5 d4 d6 ";

    DoubleThree() {
        super("gomoku-double-three", "Renju's double three", "false");
    }

    @Override
    public List<Example<Play>> examples() {
        return List.of(
                onD5("two open threes", "c5 e5 d4 d6", ""),
                onD5("a three may have a gap", "c5 f5 d4 d6", ""),
                onD5("a blocked row is no three", "c5 e5 d4 d6", "b5"),
                onD5("no three if its fourth stone is an overline", HANGING + "f3 f4 f6 f7 f8", "a5"),
                onD5("no three if its fourth stone makes five", HANGING + "f3 f4 f6 f7", "a5"),
                onD5("no three if its fourth stone is a double four", HANGING + "f3 f4 f6", "a5"),
                onD5("no three if its fourth stone is a double three", HANGING + "f4 f6 g6 h7", "a5"),
                onD5("a four and a three", "c5 e5 f5 d4 d6", ""),
                onD5("a five outranks two threes", "c5 e5 d4 d6 b3 c4 e6 f7", ""),
                onD5("a five outranks an overline", "a5 b5 c5 e5 f5 d3 d4 d6 d7", ""),
                onD5("two fours on one line", "a5 c5 e5 g5", ""),
                onD5("no room between white stones", "c5 e5 d4 d6", "a5 g5"));
    }

    private static Example<Play> onD5(String name, String black, String white) {
        Grid<Side> board =
                Grid.<Side>square(9, 9).with(Boards.points(black), Side.BLACK).with(Boards.points(white), Side.WHITE);
        return new Example<>(name, new Play(board, Boards.point("d5")));
    }

    /** Chance seldom builds the deeper shapes, so a third of the cases are chosen ones, turned and disturbed. */
    @Override
    public Play randomCase(RandomGenerator random) {
        Play play =
                random.nextInt(3) == 0 ? turned(Boards.anyOf(examples(), random).given(), random) : star(random);
        Grid<Side> board = Boards.sprinkled(play.board(), random.nextDouble(0.08), random);
        return new Play(board.without(play.point()), play.point());
    }

    private static Play turned(Play play, RandomGenerator random) {
        int last = play.board().width() - 1;
        int way = random.nextInt(8);
        UnaryOperator<Point> turn = point -> {
            int x = way % 2 == 0 ? point.x() : last - point.x();
            int y = way / 2 % 2 == 0 ? point.y() : last - point.y();
            return way < 4 ? new Point(x, y) : new Point(y, x);
        };
        Grid<Side> board = play.board().cleared();
        for (Side side : List.of(Side.BLACK, Side.WHITE)) {
            board = board.with(play.board().pointsOf(side).stream().map(turn).toList(), side);
        }
        return new Play(board, turn.apply(play.point()));
    }

    /** A few black stones on two or three of the lines through a point, some of them with a white stone near. */
    private static Play star(RandomGenerator random) {
        Grid<Side> board = Grid.square(SIZE, SIZE);
        Point centre = new Point(random.nextInt(1, SIZE - 1), random.nextInt(2, SIZE - 2));
        List<Axis> axes = new ArrayList<>(Axis.ALL);
        for (int lines = random.nextInt(4) == 0 ? 3 : 2; lines > 0; lines--) {
            Direction line = axes.remove(random.nextInt(axes.size())).forwards();
            int stones = Boards.anyOf(List.of(2, 2, 2, 2, 2, 3, 3, 4, 5), random);
            int first = -random.nextInt(stones + 2);
            int gap = first + random.nextInt(stones + 2);
            for (int steps = first; steps < first + stones + 2; steps++) {
                board = steps == gap ? board : place(board, centre.step(line, steps), Side.BLACK);
            }
            if (random.nextInt(3) == 0) {
                board = place(board, centre.step(line, random.nextInt(-4, 5)), Side.WHITE);
            }
        }
        return new Play(board, centre);
    }

    private static Grid<Side> place(Grid<Side> board, Point point, Side side) {
        return board.isEmpty(point) ? board.with(point, side) : board;
    }

    @Override
    public Stream<Play> simpler(Play given) {
        return Boards.thinner(given.board(), given.point()).map(fewer -> new Play(fewer, given.point()));
    }

    @Override
    public Boolean reference(Play given) {
        return foul(given).isPresent();
    }

    private static Optional<Violation> foul(Play given) {
        return new CachedFouls(given.board()).at(given.point());
    }

    @Override
    public List<Mistake> mistakes() {
        return List.of(
                Mistake.of(
                                "split-three-missed",
                                "a three with a gap is missed",
                                "X X . X is a three too: the fourth stone goes in the gap.")
                        .replacing("board.isEmpty(fourth)", "board.isEmpty(fourth) && length(board, point, line) == 3"),
                Mistake.of(
                                "closed-three-counted",
                                "a row with no room is taken for a three",
                                "After the fourth stone, both ends must be empty, and each must give exactly five.")
                        .replacing("fivePoints(four, fourth, line) == 2", "fivePoints(four, fourth, line) >= 1"),
                Mistake.of(
                                "fourth-stone-untested",
                                "a three whose fourth stone may not be played",
                                "The fourth stone must make no five and be no foul itself. Your method must call itself.")
                        .replacing("!makesFive(board, fourth) && !isForbidden(board, fourth)", "true"),
                Mistake.of(
                                "five-forbidden",
                                "a foul that outranks a five",
                                "Look for exactly five first: such a move is allowed, whatever else it makes.")
                        .replacing("if (makesFive(board, point))", "if (false)"),
                Mistake.of(
                                "straight-four-twice",
                                "a straight four counted as two fours",
                                "Both ends of . X X X X . give five, but they are the same four stones.")
                        .replacing("length == 4 ? Math.min(1, ways) : ways", "ways"),
                Mistake.of(
                                "one-four-a-line",
                                "two fours on one line are missed",
                                "X . X X X . X holds two fours, each with its own four stones.")
                        .replacing("length == 4 ? Math.min(1, ways) : ways", "Math.min(1, ways)"),
                Mistake.of("four-three-forbidden", "a four and a three are forbidden", "One of each is allowed.")
                        .replacing("fours >= 2 || threes >= 2", "fours + threes >= 2"));
    }

    @Override
    public String question(Play given) {
        return "Is " + given.point() + " forbidden to Black?";
    }

    @Override
    public View view(Play given) {
        return given.view();
    }

    @Override
    public View view(Play given, Boolean answer) {
        if (!answer) {
            return given.view();
        }
        List<Cell> shapes = foul(given).stream()
                .flatMap(foul -> foul.cells().stream())
                .filter(cell -> !cell.equals(given.point()))
                .toList();
        return Boards.crossings(given.board())
                .withMark(Mark.FORBIDDEN, List.of(given.point()))
                .withMark(Mark.WINNING, shapes);
    }
}
