package dev.plyboard.go.trace;

import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Trace;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.GoRules;
import dev.plyboard.go.rules.Group;
import dev.plyboard.go.rules.Placement;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The rules of Go, telling what they have found. Of a subclass that changes a rule, only what must still be so. */
public record TracedRules(GoRules rules, Trace trace) implements Rules<GoBoard, Move> {
    @Override
    public GoBoard start() {
        return rules.start();
    }

    @Override
    public List<Move> legalMoves(GoBoard board) {
        return rules.rules().legalMoves(board);
    }

    @Override
    public Optional<Violation> check(GoBoard board, Move move) {
        Optional<Violation> violation = rules.rules().check(board, move);
        if (!(move instanceof Point point)) {
            if (!rules.changesARule()) {
                trace.in(GoRules.class, "check", "instanceof").step("{} may always pass", board.toMove());
            }
        } else if (board.grid().isEmpty(point)) {
            tellPlacement(board, point);
            if (violation.isEmpty() && !rules.changesARule()) {
                trace.in(GoRules.class, "superko", "moveRepeatedBy")
                        .step(
                                "{} repeats no position that the {plain} ko rule bars",
                                point,
                                rules.terms().ko());
            }
        }
        return violation;
    }

    private void tellPlacement(GoBoard board, Point point) {
        Side opponent = board.toMove().opponent();
        Grid<Side> placed = board.grid().with(point, board.toMove());
        trace.show(() -> board.withStones(placed));
        trace.in(Placement.class, "of", "placed =").step("{} puts a stone on {}", board.toMove(), point);
        for (Point stone : placed.neighbours(point)) {
            if (placed.holds(stone, opponent)) {
                trace.in(Placement.class, "capturedBy", "Group.at")
                        .step("It touches {}'s stone on {}. Has that group a liberty left?", opponent, stone);
                tellSearch(stone, opponent, placed);
            }
        }

        Set<Point> captured = Placement.of(board, point).captured();
        Grid<Side> cleared = placed.without(captured);
        if (!captured.isEmpty()) {
            trace.show(() -> board.withStones(cleared));
            trace.in(Placement.class, "of", "cleared =")
                    .step("The captured stones leave the board together: {captured}", captured);
        }
        trace.in(Placement.class, "of", "own =")
                .step("With any captures made, has the group of the new stone on {} a liberty?", point);
        tellSearch(point, board.toMove(), cleared);
    }

    /** A group lists its stones in the order of their visits, so the queue is those reached after the present one. */
    private void tellSearch(Point start, Side colour, Grid<Side> grid) {
        Group group = Group.at(start, grid);
        List<Point> stones = List.copyOf(group.stones());
        Set<Point> reached = new LinkedHashSet<>(List.of(start));
        Set<Point> liberties = new LinkedHashSet<>();
        trace.in(Group.class, "at", "queue.add(start)")
                .step(
                        "Look for the liberties of {}'s group, starting with {queued:in the queue} in the queue",
                        colour,
                        start);
        for (int visit = 0; visit < stones.size(); visit++) {
            Point stone = stones.get(visit);
            grid.neighbours(stone).stream().filter(group.stones()::contains).forEach(reached::add);
            grid.neighbours(stone).stream().filter(group.liberties()::contains).forEach(liberties::add);
            List<Point> queue = stones.subList(visit + 1, reached.size());
            String sentence =
                    "Visit {}. Stones: {visited:stones}. Queue: {queued:in the queue}. Liberties: {found:liberties}";
            trace.in(Group.class, "at", "queue.remove").step(sentence, stone, reached, queue, liberties);
        }
        trace.in(Group.class, "at", "return")
                .step(
                        "The queue is empty, so the group is {visited:stones}. Its liberties: {found:liberties}",
                        stones,
                        liberties);
    }

    @Override
    public GoBoard play(GoBoard board, Move move) {
        GoBoard next = rules.play(board, move);
        if (move instanceof Point point && next.grid().isEmpty(point)) {
            Set<Point> lost = Placement.of(board, point).lost();
            trace.in(Placement.class, "of", "lost =")
                    .step("These rules allow suicide, so the group leaves the board: {captured}", lost);
        }
        next.ko()
                .filter(ko -> rules.rules().check(next, ko).isPresent())
                .ifPresent(ko -> trace.in(Placement.class, "ko", "isKo =")
                        .step("This is a ko: {forbidden} is barred for one move", ko));
        return next;
    }

    @Override
    public Optional<Outcome> outcome(GoBoard board) {
        Optional<Outcome> outcome = rules.outcome(board);
        if (board.bothPassed() && outcome.isPresent()) {
            trace.in(GoRules.class, "outcome", "finalCount")
                    .step("{} passes in a row end the game, and the board is counted", board.passes());
        }
        return outcome;
    }
}
