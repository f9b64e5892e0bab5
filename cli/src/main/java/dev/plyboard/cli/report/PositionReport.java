package dev.plyboard.cli.report;

import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.api.view.Place;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.DeadPieces;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The JSON report on a position. A caller may add fields of its own. */
public final class PositionReport {
    private PositionReport() {}

    /** A position that was reached by the rules. */
    public static <B extends Board, M extends Move> Fields of(Node<B, M> node) {
        Narrator<B, M> narrator = new Narrator<>(node.game());
        Fields captured = new Fields();
        narrator.sides()
                .forEach(side -> captured.put(narrator.id(side), node.board().capturedBy(side)));
        Optional<Outcome> result = node.result();
        Fields report = new Fields()
                .put("game", node.game().id())
                .put("variant", node.game().settings().variant())
                .put("status", "ok")
                .put("plies", node.ply())
                .put("toMove", narrator.id(node.board().toMove()))
                .put("position", PositionText.write(node))
                .put("captured", captured)
                .put("winner", result.map(ended -> winner(narrator, ended)));
        result.ifPresent(ended -> report.put("places", places(narrator, ended)).put("scores", ended.scores()));
        node.tree()
                .viewer()
                .ifPresent(seat ->
                        report.put("seenBy", seat == Hidden.SPECTATOR ? "spectator" : narrator.id(node.sideOf(seat))));
        return report;
    }

    /** The position just before a typed move that was refused, with an {@link #error}. */
    public static <B extends Board, M extends Move> Fields refused(
            Node<B, M> before, String move, Violation violation) {
        Fields error = error(violation.rule(), new Narrator<>(before.game()).message(before.board(), violation));
        return illegal(before, error.put("ply", before.ply() + 1).put("move", move));
    }

    static Fields illegal(Node<?, ?> before, Fields error) {
        return of(before).put("status", "illegal").put("error", error);
    }

    public static Fields unreadable(Fields error) {
        return new Fields().put("status", "unreadable").put("error", error);
    }

    /** The {@code error} field. Add {@code ply}, {@code move} and {@code line} where they are known. */
    public static Fields error(String rule, String message) {
        return new Fields().put("rule", rule).put("message", message);
    }

    /** The {@code error} field for a record's fault. */
    public static Fields error(Fault fault) {
        Fields error = error(fault.rule(), fault.message());
        fault.ply().ifPresent(ply -> error.put("ply", ply));
        fault.move().ifPresent(move -> error.put("move", move));
        fault.line().ifPresent(line -> error.put("line", line));
        return error;
    }

    /** How a game has ended, or would by a count that is under discussion. */
    public static Fields ending(Narrator<?, ?> narrator, Outcome outcome) {
        return new Fields()
                .put("result", narrator.margin(outcome))
                .put("winner", Optional.ofNullable(winner(narrator, outcome)))
                .put("places", places(narrator, outcome))
                .put("reason", outcome.reason())
                .put("scores", outcome.scores());
    }

    /** Each side's place, counted from 1, the best first. A void game has none. */
    private static Optional<Fields> places(Narrator<?, ?> narrator, Outcome outcome) {
        List<Integer> places = outcome.places(narrator.sides().size());
        Fields fields = new Fields();
        narrator.ranking(outcome).forEach(side -> fields.put(narrator.id(side), places.get(side.index())));
        return outcome.isVoid() ? Optional.empty() : Optional.of(fields);
    }

    /** The {@code lead} and {@code ownership} that are expected for the side to move, or no fields if the game cannot tell. */
    public static Fields forecast(Node<?, ?> node) {
        Fields fields = new Fields();
        node.forecast().ifPresent(forecast -> {
            Fields ownership = new Fields();
            forecast.ownership()
                    .forEach((cell, share) ->
                            ownership.put(node.game().notation().name(cell), Math.round(share * 100) / 100.0));
            fields.put("lead", Math.round(forecast.lead() * 10) / 10.0).put("ownership", ownership);
        });
        return fields;
    }

    /** Where the dead pieces of a node's count come from. */
    public static String deadFrom(Node<?, ?> node) {
        return DeadPieces.recordedAt(node).isPresent() ? "recorded" : "estimated";
    }

    /** The names of some cells, in the order of the view. */
    public static <B extends Board, M extends Move> List<String> names(Node<B, M> node, Set<Cell> cells) {
        return node.game().view(node.board()).places().stream()
                .map(Place::cell)
                .filter(cells::contains)
                .map(node.game().notation()::name)
                .toList();
    }

    /** The {@code legal} field: what the board allows, whatever the players have declared. */
    public static <B extends Board, M extends Move> List<String> legal(Node<B, M> node) {
        if (node.isPartial()) {
            return node.legalMoveTexts();
        }
        Rules<B, M> rules = node.game().rules();
        List<M> moves = rules.outcome(node.board()).isPresent() ? List.of() : rules.legalMoves(node.board());
        return moves.stream().map(node::write).toList();
    }

    /** The winning side's id, or "draw", or nothing if the game is void or has only losers. */
    public static @Nullable String winner(Narrator<?, ?> narrator, Outcome outcome) {
        return outcome.winner()
                .map(narrator::id)
                .orElse(
                        outcome.losers().isEmpty()
                                        && !outcome.isVoid()
                                        && narrator.sides().size() > 1
                                ? "draw"
                                : null);
    }
}
