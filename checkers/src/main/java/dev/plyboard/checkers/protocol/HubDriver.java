package dev.plyboard.checkers.protocol;

import dev.plyboard.checkers.Checkers;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.PlayerFailedException;
import dev.plyboard.engine.protocol.Driver;
import dev.plyboard.engine.protocol.MoveSequence;
import dev.plyboard.engine.protocol.OutsideEngine;
import dev.plyboard.engine.protocol.ReportedLines;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.search.SearchScores;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Plays an outside engine of draughts. */
record HubDriver(Checkers game, OutsideEngine engine) implements Driver<CheckersBoard, CheckersMove> {
    @Override
    public void greet() {
        String wanted = Hub.nameOf(game.settings().variant());
        HubLine variant = ask("hub", "wait").stream()
                .filter(line ->
                        line.command().equals("param") && line.get("name").equals(Optional.of("variant")))
                .findFirst()
                .orElse(HubLine.parse("param"));
        String current = variant.get("value").orElse(Hub.NORMAL);
        if (!current.equals(wanted)) {
            String offered = variant.get("values").orElse(current);
            if (!List.of(offered.split(" ")).contains(wanted)) {
                throw new PlayerFailedException(
                        "the engine does not play " + wanted + ", only: " + PlainText.excerpt(offered));
            }
            engine.send("set-param name=variant value=" + wanted);
        }
        engine.options()
                .forEach((name, value) ->
                        engine.send("set-param" + HubLine.argument("name", name) + HubLine.argument("value", value)));
        ask("init", "ready");
        engine.send("new-game");
    }

    @Override
    public Optional<CheckersMove> move(Node<CheckersBoard, CheckersMove> node, Optional<Clock> clock) {
        return Optional.of(node.read(moveIn(search("go think", node, clock)), new HubNotation(game)));
    }

    /** The score is in men, and a lead of one is taken for odds of e to one. */
    @Override
    public Optional<Analysis<CheckersMove>> analyse(Node<CheckersBoard, CheckersMove> node, int candidates) {
        List<HubLine> lines = search("go analyze", node, Optional.empty());
        ReportedLines<CheckersBoard, CheckersMove> reported = new ReportedLines<>(node, new HubNotation(game));
        long nodes = (long) ReportedLines.number(latest("nodes", lines));
        double chance = SearchScores.chanceOfLead(ReportedLines.number(latest("score", lines)), 1);
        String move = moveIn(lines);
        List<String> line = List.of(latest("pv", lines).strip().split("\\s+"));
        return reported.add(line.get(0).equals(move) ? line : List.of(move), chance, nodes)
                .analysis(nodes, Optional.empty());
    }

    private static String latest(String name, List<HubLine> lines) {
        return lines.stream().flatMap(line -> line.get(name).stream()).reduce("", (earlier, later) -> later);
    }

    private static String moveIn(List<HubLine> lines) {
        HubLine done = lines.get(lines.size() - 1);
        return done.get("move").orElseThrow(() -> OutsideEngine.refusal("go", done.text()));
    }

    private List<HubLine> search(String go, Node<CheckersBoard, CheckersMove> node, Optional<Clock> clock) {
        HubNotation notation = new HubNotation(game);
        MoveSequence<CheckersBoard, CheckersMove> sequence = MoveSequence.of(node);
        List<CheckersMove> moves =
                sequence.plays().stream().map(Step.Play::move).toList();
        engine.send("pos pos=" + notation.writePosition(sequence.start().board())
                + (moves.isEmpty() ? "" : HubLine.argument("moves", notation.writeLine(moves))));
        tellLimits(clock);
        return ask(go, "done");
    }

    private void tellLimits(Optional<Clock> clock) {

        Budget budget = engine.budget();
        budget.nodes().ifPresent(nodes -> engine.send("level nodes=" + nodes));
        OptionalLong millis = budget.outsideMoveMillis(clock);
        if (millis.isPresent()) {
            engine.send("level move-time=" + seconds(millis.getAsLong()));
        } else if (clock.isPresent()) {
            // Hub adds the increment before a move, and our clock has had it already.
            long increment = Math.min(clock.get().increment(), clock.get().main());
            engine.send("level time=" + seconds(clock.get().main() - increment) + " inc=" + seconds(increment));
        }
    }

    private static String seconds(long millis) {
        return BigDecimal.valueOf(millis, 3).toPlainString();
    }

    /** What the engine says to a command, up to the line that ends its answer. */
    private List<HubLine> ask(String command, String last) {
        engine.send(command);
        List<HubLine> lines = new ArrayList<>();
        while (true) {
            HubLine line = HubLine.parse(engine.receive());
            if (line.command().equals("error")) {
                throw OutsideEngine.refusal(command, line.get("message").orElse("error"));
            }
            lines.add(line);
            if (line.command().equals(last)) {
                return lines;
            }
        }
    }
}
