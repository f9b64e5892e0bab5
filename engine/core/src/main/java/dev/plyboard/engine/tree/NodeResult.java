package dev.plyboard.engine.tree;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.capability.Scoring.Proposal;
import dev.plyboard.engine.text.Narrator;
import java.util.Optional;

/**
 * What decides a game that ends at a node; see {@link Node#result}.
 *
 * @param verdict how an event has ended it, if one has
 * @param claim what a record that ends there says
 */
record NodeResult<B extends Board, M extends Move>(
        Node<B, M> node, Optional<Outcome> verdict, ClaimedResult claim, Events<B, M> events) {
    Optional<Outcome> outcome() {
        if (verdict.isPresent()) {
            return verdict;
        }
        Optional<Outcome> onBoard = node.awaitsAgreement() ? Optional.empty() : node.outcome();
        return onBoard.filter(ended -> !ended.onClaim())
                .or(() -> claimedLoss().flatMap(events::verdictOf))
                .or(() -> onBoard)
                .or(() -> isCount() ? node.count().map(Proposal::outcome) : Optional.empty());
    }

    /** Records often have a pass more than it takes to stop. */
    boolean isCount() {
        if (verdict.isPresent()) {
            return node.beforeRemarks().step() instanceof Step.AgreedCount;
        }
        Node<B, M> stop = node;
        while (!stop.awaitsAgreement()
                && stop.leavesBoardAlone()
                && stop.parent().isPresent()) {
            stop = stop.parent().get();
        }
        return stop.awaitsAgreement() && claimedLoss().isEmpty() && !claim.isVoid();
    }

    String inBrief(Outcome ended) {
        Step<M> event = claimedLoss()
                .filter(loss -> events.verdictOf(loss).equals(Optional.of(ended)))
                .orElse(node.beforeRemarks().step());
        String margin = new Narrator<>(node.game()).margin(ended);
        if (ended.winner().isEmpty()) {
            return margin;
        } else if (event instanceof Step.Resignation) {
            return margin + "R";
        } else if (event instanceof Step.Timeout) {
            return margin + "T";
        }
        return event instanceof Step.Forfeit ? margin + "F" : margin;
    }

    private Optional<Step<M>> claimedLoss() {
        return verdict.isEmpty() && node.children().isEmpty() ? claim.lossIn(node.game()) : Optional.empty();
    }
}
