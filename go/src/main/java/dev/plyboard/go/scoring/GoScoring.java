package dev.plyboard.go.scoring;

import dev.plyboard.api.Cell;
import dev.plyboard.api.capability.Scoring;
import dev.plyboard.api.grid.Point;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.Terms;
import java.util.Set;
import java.util.stream.Collectors;

/** After two passes the players agree on the dead stones and count, or go back to play. */
public final class GoScoring implements Scoring<GoBoard> {
    private final Terms terms;

    public GoScoring(Terms terms) {
        this.terms = terms;
    }

    @Override
    public boolean awaitsAgreement(GoBoard board) {
        return board.bothPassed() && terms.ruleset().liftsDeadStones();
    }

    @Override
    public Proposal propose(GoBoard board) {
        return count(board, terms.ruleset().liftsDeadStones() ? DeadStones.on(board.grid()) : Set.of());
    }

    /** Under rules that lift no stones every stone counts as alive, whatever a record has marked. */
    @Override
    public Proposal count(GoBoard board, Set<? extends Cell> dead) {
        Set<Point> stones =
                dead.stream().map(cell -> GoProposal.stoneOn(cell, board)).collect(Collectors.toUnmodifiableSet());
        return new GoProposal(board, terms.ruleset().liftsDeadStones() ? stones : Set.of(), terms);
    }

    @Override
    public GoBoard resume(GoBoard board) {
        return board.bothPassed() ? board.resumed() : board;
    }
}
