package dev.plyboard.checkers.protocol;

import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.protocol.BackgroundSearch;
import dev.plyboard.engine.protocol.Service;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.tree.Node;
import java.util.List;
import java.util.Locale;

/** One {@code go}: lines of {@code info}, then {@code done}. */
record HubSearch(
        Node<CheckersBoard, CheckersMove> node,
        HubLevel level,
        HubNotation notation,
        Service<CheckersBoard, CheckersMove> service) {
    private static final long MILLIS_BETWEEN_REPORTS = 500;
    private static final double SURE = 0.9999;

    /** Pondering is thinking like any other: the protocol lets it end early, and the GUI keeps the answer. */
    void run(BackgroundSearch search) {
        Analysis<CheckersMove> analysis;
        if (level.infinite()) {
            Player<CheckersBoard, CheckersMove> player =
                    service.player(node.game(), Budget.ofMillis(MILLIS_BETWEEN_REPORTS));
            analysis = search.deepen(() -> player.analyse(node, 1), MILLIS_BETWEEN_REPORTS, this::report);
        } else {
            analysis = service.player(node.game(), level.budget())
                    .think(node, level.clock().map(Service::allowingForLag));
            report(analysis);
        }
        List<CheckersMove> line = analysis.candidates().get(0).line();
        String ponder = line.size() > 1 ? " ponder=" + notation.write(line.get(1)) : "";
        service.say("done move=" + notation.write(line.get(0)) + ponder);
    }

    private void report(Analysis<CheckersMove> analysis) {
        Analysis.Candidate<CheckersMove> best = analysis.candidates().get(0);
        String score = best.knownChance().map(HubSearch::score).orElse("");
        service.say("info" + score + " nodes=" + analysis.nodes()
                + HubLine.argument("pv", notation.writeLine(best.line())));
    }

    /** Hub wants a score in men. Ours is a chance, whose log-odds are of about that size. */
    private static String score(double chance) {
        double bounded = Math.max(1 - SURE, Math.min(chance, SURE));
        return String.format(Locale.ROOT, " score=%.2f", Math.log(bounded / (1 - bounded)));
    }
}
