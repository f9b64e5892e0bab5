package dev.plyboard.go.exercise;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Diagram;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.exercise.Boards;
import dev.plyboard.engine.exercise.Example;
import dev.plyboard.engine.exercise.Mistake;
import dev.plyboard.engine.exercise.PackedExercise;
import dev.plyboard.go.rules.Group;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** The breadth-first search for a group. */
final class GroupLiberties extends PackedExercise<GroupLiberties.Stone, GroupLiberties.Chain> {

    record Stone(Grid<Side> board, Point stone) {}

    record Chain(Set<Point> stones, int liberties) {}

    GroupLiberties() {
        super("go-liberties", "A group and its liberties", "new Chain(Set.of(), 0)");
    }

    @Override
    public List<Example<Stone>> examples() {
        return List.of(
                example("a lone stone", ".../.X./...", "b2"),
                example("in a corner", ".../X../OO.", "a1"),
                example("a shared liberty", "..../.XX./.X../....", "b2"),
                example("diagonals do not join", "..X/.XO/X..", "b2"),
                example("a ring", "XXX/X.X/XXX", "a1"),
                example("a long chain", "OOOOO/XXXXO/OOO.O/OXXXO/OOOOO", "c3"));
    }

    private static Example<Stone> example(String name, String diagram, String stone) {
        return new Example<>(name, new Stone(Diagram.read(diagram), Boards.point(stone)));
    }

    @Override
    public Stone randomCase(RandomGenerator random) {
        Grid<Side> board = RandomStones.on(random.nextInt(4, 8), random.nextInt(4, 8), random);
        List<Point> stones = Boards.occupied(board);
        return stones.isEmpty() ? randomCase(random) : new Stone(board, Boards.anyOf(stones, random));
    }

    @Override
    public Stream<Stone> simpler(Stone given) {
        return Boards.thinner(given.board, given.stone).map(fewer -> new Stone(fewer, given.stone));
    }

    @Override
    public Chain reference(Stone given) {
        Group group = Group.at(given.stone, given.board);
        return new Chain(group.stones(), group.liberties().size());
    }

    @Override
    public List<Mistake> mistakes() {
        return List.of(
                Mistake.of(
                                "liberty-counted-twice",
                                "a liberty counted twice",
                                "An empty point beside two stones of the group is still one liberty. Keep them in a set.")
                        .replacing(
                                "Set<Point> liberties = new HashSet<>()", "List<Point> liberties = new ArrayList<>()"),
                Mistake.of(
                                "diagonal-neighbours",
                                "diagonal points taken for neighbours",
                                "Stones join, and breathe, only along the lines.")
                        .replacing("board.neighbours(next)", "Direction.ALL.stream().map(next::step).toList()"),
                Mistake.of(
                                "search-stops-early",
                                "a search that stops at the first neighbours",
                                "Each stone that you find must go in the queue, so that its neighbours are seen too.")
                        .replacing("queue.add(neighbour);", ""),
                Mistake.of(
                                "colour-ignored",
                                "stones of both colours in one group",
                                "Only stones of the first stone's colour join its group.")
                        .replacing("board.holds(neighbour, colour) && ", ""),
                Mistake.of(
                                "liberty-off-board",
                                "a liberty beyond the edge",
                                "A point off the board holds no stone, but it is not empty either.")
                        .replacing("board.neighbours(next)", "Direction.ORTHOGONAL.stream().map(next::step).toList()")
                        .replacing("board.isEmpty(neighbour)", "board.get(neighbour).isEmpty()"));
    }

    @Override
    public String question(Stone given) {
        return "What is the group of the stone on " + given.stone + ", and how many liberties has it?";
    }

    @Override
    public String describe(Chain answer) {
        return "stones " + Boards.names(answer.stones) + "; liberties " + answer.liberties;
    }

    @Override
    public View view(Stone given) {
        return Boards.crossings(given.board).withMark(Mark.FOCUS, List.of(given.stone));
    }

    /** A count does not say which liberties were meant, so they are drawn only for the right answer. */
    @Override
    public View view(Stone given, Chain answer) {
        Set<Point> liberties = answer.equals(reference(given))
                ? Group.at(given.stone, given.board).liberties()
                : Set.of();
        return Boards.crossings(given.board)
                .withMark(Mark.VISITED, answer.stones)
                .withMark(Mark.FOUND, liberties)
                .withMeaning(Mark.VISITED, "stones")
                .withMeaning(Mark.FOUND, "liberties");
    }
}
