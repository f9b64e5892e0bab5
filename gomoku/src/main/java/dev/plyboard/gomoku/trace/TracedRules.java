package dev.plyboard.gomoku.trace;

import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Trace;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.gomoku.rules.Axis;
import dev.plyboard.gomoku.rules.CachedFouls;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.GomokuRules;
import dev.plyboard.gomoku.rules.OfferedStone;
import dev.plyboard.gomoku.rules.Replacement;
import dev.plyboard.gomoku.rules.Row;
import dev.plyboard.gomoku.rules.Swap2;
import dev.plyboard.gomoku.rules.Swap2Choice;
import dev.plyboard.gomoku.rules.Taraguchi;
import dev.plyboard.gomoku.rules.TaraguchiChoice;
import dev.plyboard.gomoku.variant.Caro;
import dev.plyboard.gomoku.variant.Renju;
import dev.plyboard.gomoku.variant.Replace;
import java.util.List;
import java.util.Optional;

/** The rules of Gomoku, telling what they have found. */
public record TracedRules(GomokuRules rules, Trace trace) implements Rules<GomokuBoard, Move> {

    @Override
    public GomokuBoard start() {
        return rules.start();
    }

    @Override
    public List<Move> legalMoves(GomokuBoard board) {
        return rules.legalMoves(board);
    }

    @Override
    public List<Move> unlistedMoves(GomokuBoard board) {
        return rules.unlistedMoves(board);
    }

    @Override
    public Side sideOf(GomokuBoard board, int seat) {
        return rules.sideOf(board, seat);
    }

    @Override
    public int seatToMove(GomokuBoard board) {
        return rules.seatToMove(board);
    }

    @Override
    public Optional<Violation> check(GomokuBoard board, Move move) {
        Grid<Side> grid = board.grid();
        boolean mayFoul = rules instanceof Renju && board.toMove() == Side.BLACK;
        Optional<Violation> verdict = rules.check(board, move);
        if (mayFoul && move instanceof Point point && grid.isEmpty(point) && restsOnFouls(verdict, point, grid)) {
            var unused = new TracedFouls(grid, trace).at(point);
        } else if (rules instanceof Replace race
                && board.replacing()
                && move instanceof Replacement replacement
                && grid.holds(replacement.point(), board.toMove().opponent())) {
            trace.in(Replace.class, "replaceable", "return")
                    .step("{} may replace {found:may be replaced}", board.toMove(), race.replaceable(board));
        }
        return verdict;
    }

    /** An opening rule may refuse a stone before anybody has looked for a foul. */
    private static boolean restsOnFouls(Optional<Violation> verdict, Point point, Grid<Side> grid) {
        return verdict.map(Violation::rule)
                .equals(new CachedFouls(grid).at(point).map(Violation::rule));
    }

    @Override
    public GomokuBoard play(GomokuBoard board, Move move) {
        Side mover = board.toMove();
        GomokuBoard next = rules.play(board, move);
        if (move instanceof Point point) {
            trace.show(() -> next);
            trace.in(GomokuRules.class, "play", "place").step("{} puts a stone on {}", mover, point);
            if (rules instanceof Replace race && next.replacing()) {
                Row five = race.fiveThrough(point, mover, next.grid()).orElseThrow();
                trace.in(Replace.class, "play", "madeFive")
                        .step("The row {found:five} earns {} a replacement", five, mover);
            }
        } else if (move instanceof Replacement replacement) {
            trace.show(() -> next);
            trace.in(Replace.class, "play", "replacement.point")
                    .step("{} takes over {}, and {} gets the stone back", mover, replacement.point(), next.toMove());
        } else if (move instanceof Swap2Choice) {
            trace.in(Swap2.class, "play", "choice,").step("After {}, the first player has {}", move, sideOf(next, 0));
        } else if (move == TaraguchiChoice.SWAP) {
            trace.in(Taraguchi.class, "play", "SWAP").step("After {}, the first player has {}", move, sideOf(next, 0));
        } else if (move == TaraguchiChoice.OFFER_TEN) {
            trace.in(Taraguchi.class, "play", "OFFER_TEN").step("{} will offer ten fifth stones", mover);
        } else if (move instanceof OfferedStone) {
            trace.in(Taraguchi.class, "play", "opening.offer")
                    .step("On offer now: {found:on offer}", next.opening().offers());
        } else {
            trace.in(GomokuRules.class, "play", "PASS").step("{} passes", mover);
        }
        return next;
    }

    @Override
    public Optional<Outcome> outcome(GomokuBoard board) {
        if (rules instanceof Replace race) {
            for (Side side : List.of(Side.BLACK, Side.WHITE)) {
                trace.in(Replace.class, "outcome", "stock(")
                        .step("{} has {} in stock", side, race.stock(side, board.grid()));
            }
        } else {
            board.last().ifPresent(stone -> tellRows(stone, board.toMove().opponent(), board.grid()));
        }
        return rules.outcome(board);
    }

    private void tellRows(Point stone, Side side, Grid<Side> grid) {
        Optional<Axis> winning = rules.winningRowThrough(stone, side, grid).map(Row::axis);
        for (Axis axis : Axis.ALL) {
            Row row = Row.through(stone, axis, side, grid);
            inRows("lineLength").step("Count {} through {}: {} ({found:row})", axis, stone, row.size(), row);
            if (rules instanceof Caro && row.size() == rules.terms().connect()) {
                trace.in(Caro.class, "isBlocked", "return")
                        .step(
                                "{found:row} is {} at both ends",
                                row,
                                Caro.isBlocked(row, grid) ? "blocked" : "not blocked");
            }
            if (winning.equals(Optional.of(axis))) {
                inRows("return").step("The row {winning} wins for {}", row, side);
                return;
            } else if (row.size() >= rules.terms().connect()) {
                inRows("wins(").step("The row {visited:row} is long enough, but in this variant it does not win", row);
            }
        }
        inRows("Optional.empty").step("No row through {} wins", stone);
    }

    private Trace inRows(String code) {
        return trace.in(GomokuRules.class, "winningRowThrough", code);
    }
}
