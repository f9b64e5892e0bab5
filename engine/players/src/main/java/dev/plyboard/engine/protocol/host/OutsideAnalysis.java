package dev.plyboard.engine.protocol.host;

import dev.plyboard.api.Board;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Analysis.Candidate;
import dev.plyboard.engine.protocol.Driver;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.tree.Node;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Asks an outside engine for its opinion. One that plays a forced move unsearched has none, and is asked further on. */
record OutsideAnalysis<B extends Board, M extends Move>(Driver<B, M> driver, Budget budget) {
    private static final int MOST_PLIES_AHEAD = 6;

    Optional<Analysis<M>> of(Node<B, M> node, int candidates) {
        try {
            return ask(node, candidates, MOST_PLIES_AHEAD).map(all -> all.top(candidates));
        } catch (IllegalMoveException e) {
            throw OutsidePlayer.illegal(node, e);
        }
    }

    private Optional<Analysis<M>> ask(Node<B, M> node, int candidates, int pliesAhead) {
        long began = System.nanoTime();
        Optional<Analysis<M>> analysis = driver.analyse(node, candidates);
        long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
        boolean unsearched = millis < Math.max(100, budget.millis().orElse(Budget.USUAL_MILLIS) / 4);
        return analysis.filter(
                        found -> found.candidates().get(0).knownChance().isEmpty() && unsearched && pliesAhead > 0)
                .flatMap(found -> after(node, found.best(), pliesAhead - 1))
                .or(() -> analysis);
    }

    private Optional<Analysis<M>> after(Node<B, M> node, M move, int pliesAhead) {
        Side side = node.board().toMove();
        Node<B, M> next = node.aside(move);
        if (next.outcome().isPresent()) {
            double chance = next.result()
                    .flatMap(Outcome::winner)
                    .map(winner -> winner == side ? 1.0 : 0.0)
                    .orElse(0.5);
            return Optional.of(only(new Candidate<>(List.of(move), chance, 0)));
        }
        try {
            return ask(next, 1, pliesAhead)
                    .map(found -> found.candidates().get(0))
                    .filter(reply -> reply.knownChance().isPresent())
                    .map(reply -> only(reply.asReplyTo(node, next)));
        } catch (IllegalMoveException furtherOn) {
            return Optional.empty();
        }
    }

    private Analysis<M> only(Candidate<M> candidate) {
        return new Analysis<>(List.of(candidate), candidate.nodes(), Optional.empty(), false);
    }
}
