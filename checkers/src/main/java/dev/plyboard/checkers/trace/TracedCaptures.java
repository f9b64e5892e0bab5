package dev.plyboard.checkers.trace;

import dev.plyboard.api.capability.Trace;
import dev.plyboard.checkers.rules.Captures;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.checkers.rules.CheckersRules;
import dev.plyboard.checkers.rules.Jumper;
import dev.plyboard.checkers.rules.Jumper.Jump;
import dev.plyboard.checkers.rules.Position;
import dev.plyboard.checkers.rules.Priority;
import java.util.List;

/** The search for captures, telling each jump that it follows. */
final class TracedCaptures extends Captures {
    private final Trace trace;

    TracedCaptures(Position position, CheckersRules rules, Trace trace) {
        super(position, rules);
        this.trace = trace;
    }

    @Override
    public List<CheckersMove> all() {
        List<CheckersMove> routes = super.all();
        trace.show(() -> CheckersBoard.of(position.grid(), position.toMove()));
        trace.in(Captures.class, "all", "return").step("The captures open to {}: {}", position.toMove(), routes);
        List<CheckersMove> left = routes;
        for (Priority priority : rules.priorities()) {
            if (left.size() > 1) {
                left = priority.best(left, position);
                trace.in(Captures.class, "allowed", "priority.best")
                        .step("A player must {}, which leaves {}", priority.demand(), left);
            }
        }
        return routes;
    }

    @Override
    protected void follow(Jumper jumper, Jump jump, List<CheckersMove> routes) {
        show(jumper);
        String sentence = "From {} the {} can jump {found:to be jumped} to {queued:landing squares}";
        trace.in(Captures.class, "follow", "landed =")
                .step(sentence, jumper.soFar().to(), jumper.piece().kind(), jump.victim(), jump.landings());
        super.follow(jumper, jump, routes);
    }

    @Override
    protected void finish(Jumper stopped, List<CheckersMove> routes) {
        show(stopped);
        CheckersMove route = stopped.soFar();
        trace.in(Captures.class, "finish", "routes.add")
                .step("The capture ends on {}, having jumped {visited:jumped}", route.to(), route.victims());
        super.finish(stopped, routes);
    }

    private void show(Jumper jumper) {
        trace.show(() -> CheckersBoard.of(jumper.grid().with(jumper.soFar().to(), jumper.piece()), position.toMove()));
    }
}
