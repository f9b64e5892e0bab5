package dev.plyboard.go.scoring;

import dev.plyboard.api.Cell;
import dev.plyboard.api.capability.Forecast;
import dev.plyboard.api.capability.Scoring;
import dev.plyboard.api.capability.Scoring.Proposal;
import dev.plyboard.api.grid.Point;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.GoRules;
import dev.plyboard.go.variant.Capture;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * After two passes the players agree on the dead stones and count, or go back to play.
 *
 * @param listsToCheck rules that must list every legal move to check one are slow, so their estimate takes fewer playouts
 */
public record GoScoring(GoRules rules, boolean listsToCheck) implements Scoring<GoBoard> {

    @Override
    public boolean awaitsAgreement(GoBoard board) {
        return board.bothPassed()
                && rules.terms().liftsDeadStones()
                && (!rules.changesARule() || rules.outcome(board).isPresent());
    }

    @Override
    public Proposal propose(GoBoard board) {
        return count(board, rules.terms().liftsDeadStones() ? estimate(board) : Set.of());
    }

    private Set<Point> estimate(GoBoard board) {
        return rules.changesARule()
                ? DeadStones.on(board.grid(), new PlayoutsByRules(rules, board, listsToCheck))
                : DeadStones.on(board.grid());
    }

    @Override
    public Optional<Forecast> forecast(GoBoard board) {
        if (rules.changesARule() || rules instanceof Capture) {
            return Optional.empty();
        }
        return Optional.of(
                board.bothPassed()
                        ? GoForecasts.ofCount(board, propose(board))
                        : GoForecasts.byPlayouts(board, rules.terms()));
    }

    /** Under rules that lift no stones every stone counts as alive, whatever a record has marked. */
    @Override
    public Proposal count(GoBoard board, Set<? extends Cell> dead) {
        Set<Point> stones =
                dead.stream().map(cell -> GoProposal.stoneOn(cell, board)).collect(Collectors.toUnmodifiableSet());
        return new GoProposal(board, rules.terms().liftsDeadStones() ? stones : Set.of(), rules);
    }

    @Override
    public GoBoard resume(GoBoard board) {
        return board.bothPassed() ? board.resumed() : board;
    }
}
