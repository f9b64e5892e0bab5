package dev.plyboard.engine.protocol.text;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Notation;
import dev.plyboard.api.capability.Positions;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.protocol.Driver;
import dev.plyboard.engine.protocol.MoveSequence;
import dev.plyboard.engine.protocol.OutsideEngine;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.engine.tree.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks a bot for moves. Every question holds the whole game, so that a bot need remember nothing. */
record TextDriver<B extends Board, M extends Move>(Game<B, M> game, OutsideEngine engine) implements Driver<B, M> {
    @Override
    public void greet() {
        ask(TextProtocol.GREETING, "ok");
        Stream<String> options =
                game.settings().options().entrySet().stream().map(option -> option.getKey() + "=" + option.getValue());
        send("game " + game.id() + " " + game.settings().variant(), options.map(text -> text.replace(" ", "")));
    }

    @Override
    public Optional<M> move(Node<B, M> node, Optional<Clock> clock) {
        MoveSequence<B, M> sequence = MoveSequence.of(node);
        boolean setUp = sequence.start().step() instanceof Step.SetUp;
        Notation<B, M> notation = game.notation();
        engine.send("from " + (setUp ? PositionText.write(sequence.start()) : TextProtocol.START));
        send("moves", sequence.moves().stream().flatMap(past -> past.moveText(notation).stream()));
        // Of a game with secrets, the moves do not tell what they brought to light.
        boolean untold = node.isPartial() && game.capability(Positions.class).isEmpty();
        engine.send("position " + (untold ? PlainText.line(node.board().toString()) : PositionText.write(node)));
        engine.send("side " + new Narrator<>(game).id(node.board().toMove()));
        send("legal", node.legalMoves().stream().map(move -> notation.write(node.board(), move)));
        clock.ifPresent(time -> engine.send(
                "clock " + time.main() + " " + time.increment() + " " + time.periods() + " " + time.period()));
        engine.budget().millis().ifPresent(millis -> engine.send("time " + millis));
        List<String> answer = ask("think", "move", "resign");
        if (answer.get(0).equals("resign")) {
            return Optional.empty();
        } else if (answer.size() < 2) {
            throw OutsideEngine.refusal("think", answer.get(0));
        }
        return Optional.of(node.read(answer.get(1), notation));
    }

    private void send(String command, Stream<String> words) {
        engine.send(Stream.concat(Stream.of(command), words).collect(Collectors.joining(" ")));
    }

    /** The first word and the rest of the first line that begins as expected. Other lines are the bot's own chatter. */
    private List<String> ask(String command, String... expected) {
        engine.send(command);
        while (true) {
            String line = engine.receive().strip();
            List<String> parts = List.of(line.split("\\s+", 2));
            if (List.of(expected).contains(parts.get(0))) {
                return parts;
            } else if (parts.get(0).equals("error")) {
                throw OutsideEngine.refusal(command, line);
            }
        }
    }
}
