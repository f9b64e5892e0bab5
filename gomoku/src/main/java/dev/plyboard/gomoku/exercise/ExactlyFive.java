package dev.plyboard.gomoku.exercise;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.exercise.Boards;
import dev.plyboard.engine.exercise.Example;
import dev.plyboard.engine.exercise.Mistake;
import dev.plyboard.engine.exercise.PackedExercise;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.GomokuRules;
import dev.plyboard.gomoku.variant.Standard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** The standard variant's winning row, through the last stone. */
final class ExactlyFive extends PackedExercise<Play, Boolean> {
    private final GomokuRules rules = new Standard();

    ExactlyFive() {
        super("gomoku-exactly-five", "Exactly five", "false");
    }

    @Override
    public List<Example<Play>> examples() {
        return List.of(
                Play.example("five by filling the middle", "......./.XXXXX./..OOO../...O...", "d3"),
                Play.example("six do not win", "......./XXXXXX./..OOO../...OO..", "c3"),
                Play.example("five one way and six another", "....../..O.../..O.../OOOOOO/..O.../..O...", "c3"),
                Play.example("a five elsewhere", "XXXXX./....../..X.../......", "c2"),
                Play.example("six down and five across", "..X.../..X.../..X.../XXXXX./..X.../..X...", "c3"),
                Play.example("a stone beyond a gap", "X.XXXXX", "c1"),
                Play.example("blocked at both ends", "OXXXXXO", "f1"));
    }

    @Override
    public Play randomCase(RandomGenerator random) {
        return RandomRows.next(random);
    }

    @Override
    public Stream<Play> simpler(Play given) {
        return Boards.thinner(given.board(), given.point()).map(fewer -> new Play(fewer, given.point()));
    }

    @Override
    public Boolean reference(Play given) {
        return win(given).isPresent();
    }

    private Optional<Outcome> win(Play given) {
        Side mover = given.board().get(given.point()).orElseThrow();
        GomokuBoard before = GomokuBoard.of(given.board().without(given.point()), mover);
        return rules.outcome(rules.play(before, given.point()))
                .filter(outcome -> outcome.winner().isPresent());
    }

    @Override
    public List<Mistake> mistakes() {
        List<Mistake> mistakes = new ArrayList<>(RowMistakes.shared());
        mistakes.add(Mistake.of(
                        "overline-wins",
                        "six or more taken for five",
                        "Count to both ends of the row before you compare: five stones inside a six are no win.")
                .replacing("length == 5", "length >= 5"));
        mistakes.add(Mistake.of(
                        "counts-one-way",
                        "a row counted only one way from the last stone",
                        "The last stone may fill the middle of a row. Add the stones behind it to those ahead.")
                .replacing("behind + 1 + ahead", "1 + Math.max(behind, ahead)"));
        mistakes.add(Mistake.of(
                        "stone-counted-twice",
                        "the last stone counted twice",
                        "If both of your counts begin on the last stone, their sum is one too many.")
                .replacing("behind + 1 + ahead", "behind + 2 + ahead"));
        mistakes.add(Mistake.of(
                        "longest-line-only",
                        "only the longest line is judged",
                        "Each line is judged by itself: five one way wins, even with six another way.")
                .replacing("boolean five = false;", "boolean five = false;\nint longest = 0;")
                .replacing("five |= length == 5;", "longest = Math.max(longest, length);\nfive = longest == 5;"));
        return mistakes;
    }

    @Override
    public String question(Play given) {
        return "Does the stone on " + given.point() + " lie in a row of exactly five?";
    }

    @Override
    public View view(Play given) {
        return given.view();
    }

    @Override
    public View view(Play given, Boolean answer) {
        List<Cell> row = win(given).filter(win -> answer).map(Outcome::cells).orElse(List.of());
        return given.view().withMark(Mark.WINNING, row);
    }
}
