package dev.plyboard.engine.explain;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Origins;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Violation;
import dev.plyboard.engine.source.Excerpt;
import dev.plyboard.engine.source.PackedSources;
import dev.plyboard.engine.tree.Node;
import java.lang.StackWalker.StackFrame;
import java.util.List;
import java.util.Optional;

/** Finds the line of a game's code that made a refusal or an ending, from the places that were noted as the rules ran. */
record DecidingLines(Origins origins) {
    private static final String API = "dev.plyboard.api.";
    private static final List<String> NOT_THE_GAME = List.of(API, "dev.plyboard.engine.", "dev.plyboard.web.", "java.");

    /** The line behind a refusal that was made while the origins were recorded. */
    Optional<Excerpt> ofRefusal(Violation violation, Node<?, ?> node) {
        if (violation.rule().equals(Violation.GAME_OVER) && node.outcome().isPresent()) {
            return ofEnding(node);
        }
        List<StackFrame> calls = origins.of(violation);
        return inGame(calls)
                .or(() -> methodBehind(violation, calls)
                        .flatMap(name -> PackedSources.method(node.game().rulesClass(), name)));
    }

    /** The line that ended the game on a node's board. A resignation or a fallen flag has none. */
    <B extends Board> Optional<Excerpt> ofEnding(Node<B, ?> node) {
        Game<B, ?> game = node.game();
        return origins.record(() -> game.rules().outcome(node.board()))
                .flatMap(ending ->
                        inGame(origins.of(ending)).or(() -> PackedSources.method(game.rulesClass(), "outcome")));
    }

    private Optional<Excerpt> inGame(List<StackFrame> calls) {
        List<StackFrame> own = calls.stream()
                .filter(call -> NOT_THE_GAME.stream().noneMatch(call.getClassName()::startsWith))
                .toList();
        return own.stream()
                .filter(call -> !PackedSources.onlyRelays(call) && !onlyScores(call))
                .findFirst()
                .or(() -> own.stream().findFirst())
                .map(PackedSources::at);
    }

    /** A method that must give an outcome says who has won. It was its caller that found the game to be over. */
    private static boolean onlyScores(StackFrame call) {
        return call.getMethodType().returnType() == Outcome.class
                && !call.getMethodName().startsWith("lambda$");
    }

    /**
     * With no line of the game among the calls, the refusal is a constant that its check returns, or was made for it
     * because its list lacks the move. A few are the engine's alone, such as that of a text too long to read.
     */
    private static Optional<String> methodBehind(Violation violation, List<StackFrame> calls) {
        if (calls.isEmpty()) {
            return Optional.of("check");
        }
        boolean unlisted = violation.rule().equals("illegal")
                || calls.stream()
                        .anyMatch(call ->
                                call.getClassName().startsWith(API) && call.getDeclaringClass() != Violation.class);
        return unlisted ? Optional.of("legalMoves") : Optional.empty();
    }
}
