package dev.plyboard.engine.exercise;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Coordinates;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.GridView;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.View;
import java.util.Collection;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ways to make, simplify and draw the boards of an exercise. */
public final class Boards {
    /** Pairs are many, so they are tried only once single pieces have thinned the board. */
    private static final int MOST_PIECES_FOR_PAIRS = 16;

    private Boards() {}

    /** The point of a name such as "c3". */
    public static Point point(String name) {
        return Coordinates.STANDARD.parse(name).orElseThrow();
    }

    /** The points of names such as "c3 d4". */
    public static List<Point> points(String names) {
        return names.isEmpty()
                ? List.of()
                : Stream.of(names.split(" ")).map(Boards::point).toList();
    }

    /** "a1 b2 c3", or "none". */
    public static String names(Collection<Point> points) {
        return points.isEmpty()
                ? "none"
                : points.stream().map(String::valueOf).sorted().collect(Collectors.joining(" "));
    }

    /** "Black" or "White". */
    public static String name(Side side) {
        return (side == Side.BLACK ? Look.BLACK : Look.WHITE).name();
    }

    public static <T> T anyOf(List<T> choices, RandomGenerator random) {
        return choices.get(random.nextInt(choices.size()));
    }

    public static Side anySide(RandomGenerator random) {
        return random.nextBoolean() ? Side.BLACK : Side.WHITE;
    }

    /** The board with a black or white stone on about this share of its empty points. */
    public static Grid<Side> sprinkled(Grid<Side> board, double share, RandomGenerator random) {
        Grid<Side> stones = board;
        for (Point point : board.emptyPoints()) {
            stones = random.nextDouble() < share ? stones.with(point, anySide(random)) : stones;
        }
        return stones;
    }

    public static List<Point> occupied(Grid<?> board) {
        return board.points().stream().filter(point -> !board.isEmpty(point)).toList();
    }

    /** The board without each piece in turn, then without each pair, since two pieces may matter only together. */
    public static <T> Stream<Grid<T>> thinner(Grid<T> board) {
        List<Point> pieces = occupied(board);
        Stream<Grid<T>> pairs = IntStream.range(0, pieces.size() <= MOST_PIECES_FOR_PAIRS ? pieces.size() : 0)
                .boxed()
                .flatMap(i -> pieces.stream().limit(i).map(other -> board.without(List.of(pieces.get(i), other))));
        return Stream.concat(pieces.stream().map(board::without), pairs);
    }

    /** The same, but never without the piece on one point. */
    public static <T> Stream<Grid<T>> thinner(Grid<T> board, Point kept) {
        return thinner(board).filter(fewer -> fewer.get(kept).equals(board.get(kept)));
    }

    /** The boards of a game from each later start, then without each piece that stands still throughout. */
    public static <T> Stream<List<Grid<T>>> shorter(List<Grid<T>> game) {
        Grid<T> first = game.get(0);
        Stream<List<Grid<T>>> later =
                IntStream.range(1, game.size()).mapToObj(kept -> game.subList(game.size() - kept, game.size()));
        Stream<List<Grid<T>>> barer = occupied(first).stream()
                .filter(point ->
                        game.stream().allMatch(board -> board.get(point).equals(first.get(point))))
                .map(point -> game.stream().map(board -> board.without(point)).toList());
        return Stream.concat(later, barer);
    }

    /** Stones on crossings, labelled as a {@link Point} prints itself. */
    public static View crossings(Grid<Side> board) {
        return GridView.crossings(board, Piece::stone).withLabels(GridView.labels(board, Coordinates.STANDARD));
    }
}
