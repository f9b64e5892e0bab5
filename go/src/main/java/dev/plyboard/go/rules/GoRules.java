package dev.plyboard.go.rules;

import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Pass;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Trace;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** The rules of play. A move is a {@link Point} or a {@link Pass}. */
public final class GoRules implements Rules<GoBoard, Move> {
    private final Terms terms;
    private final Trace trace;

    public GoRules(Terms terms, Trace trace) {
        this.terms = terms;
        this.trace = trace;
    }

    /** The board starts empty and Black plays first, unless Black takes a handicap. */
    @Override
    public GoBoard start() {
        return terms.handicap().setUp(terms.size());
    }

    /** A player may put a stone on any empty point where no rule forbids it, and may always pass. */
    @Override
    public List<Move> legalMoves(GoBoard board) {
        List<Move> moves = new ArrayList<>();
        for (Point point : board.grid().emptyPoints()) {
            if (check(board, point).isEmpty()) {
                moves.add(point);
            }
        }
        moves.add(Pass.PASS);
        return moves;
    }

    @Override
    public Optional<Violation> check(GoBoard board, Move move) {
        if (!(move instanceof Point point)) {
            trace.step("{} may always pass", board.toMove());
            return Optional.empty();
        }
        return offBoard(board, point).or(() -> occupied(board, point)).or(() -> {
            Placement placement = Placement.of(board, point, trace);
            return suicide(placement).or(() -> ko(board, point)).or(() -> superko(board, placement));
        });
    }

    /** A stone is played on a crossing of the board. */
    private static Optional<Violation> offBoard(GoBoard board, Point point) {
        Grid<Side> grid = board.grid();
        return grid.contains(point)
                ? Optional.empty()
                : refuse(Violation.OFF_BOARD, "{} is off the {}x{} board", point, grid.width(), grid.height());
    }

    /** A stone is played on an empty point. */
    private static Optional<Violation> occupied(GoBoard board, Point point) {
        return board.grid().get(point).map(owner -> Violation.of("occupied", "{} has a stone on {}", owner, point));
    }

    /** A move may not leave its own group without a liberty. Some rules allow it, but never for a single stone. */
    private Optional<Violation> suicide(Placement placement) {
        Set<Point> lost = placement.lost();
        if (lost.size() == 1) {
            return refuse("suicide", "a stone on {} would have no liberty, and captures nothing", placement.point());
        }
        if (lost.isEmpty() || terms.allowsSuicide()) {
            return Optional.empty();
        }
        String why = "{} would take the last liberty of its own group of {} stones, and captures nothing";
        return Optional.of(
                Violation.of("suicide", why, placement.point(), lost.size()).marking(lost));
    }

    /** A ko may not be taken back at once, since that would restore the board as it was one move ago. */
    private static Optional<Violation> ko(GoBoard board, Point point) {
        return board.ko().equals(Optional.of(point))
                ? refuse("ko", "{} would take back the ko at once; {} must first play elsewhere", point, board.toMove())
                : Optional.empty();
    }

    /** Under superko, a stone may not bring back any earlier position. */
    private Optional<Violation> superko(GoBoard board, Placement placement) {
        Situation next = new Situation(placement.grid(), board.toMove().opponent());
        OptionalInt earlier = terms.ko().moveRepeatedBy(next, board.past());
        if (earlier.isEmpty()) {
            trace.step("{} repeats no position that the {plain} ko rule bars", placement.point(), terms.ko());
            return Optional.empty();
        }
        String when = earlier.getAsInt() == 0 ? "at the start" : "after move " + earlier.getAsInt();
        return refuse("superko", "{} would repeat the position {}", placement.point(), when);
    }

    @Override
    public GoBoard play(GoBoard board, Move move) {
        if (!(move instanceof Point point)) {
            return board.afterPass();
        }
        Placement placement = Placement.of(board, point, Trace.OFF); // The check has already shown these steps.
        if (!placement.lost().isEmpty()) {
            trace.step("These rules allow suicide, so the group leaves the board: {captured}", placement.lost());
        }
        placement.ko().ifPresent(ko -> trace.step("This is a ko: {forbidden} is barred for one move", ko));
        return board.after(placement);
    }

    /** Two passes in a row end the game. Some rules know an earlier end as well. */
    @Override
    public Optional<Outcome> outcome(GoBoard board) {
        Optional<Outcome> early = terms.ruleset().earlyEnd(board);
        if (early.isPresent() || !board.bothPassed()) {
            return early;
        }
        trace.step("{} passes in a row end the game, and the board is counted", board.passes());
        return Optional.of(terms.ruleset().finalCount(board, terms));
    }

    private static Optional<Violation> refuse(String rule, String why, Object... arguments) {
        return Optional.of(Violation.of(rule, why, arguments));
    }
}
