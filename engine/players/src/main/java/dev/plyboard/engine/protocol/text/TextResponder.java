package dev.plyboard.engine.protocol.text;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.api.capability.Positions;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.protocol.Responder;
import dev.plyboard.engine.protocol.Service;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.engine.tree.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Our own bot. It works the position out from {@code from} and {@code moves}, and has no use for the aids. */
final class TextResponder<B extends Board, M extends Move> implements Responder {
    private final Service<B, M> service;
    private Game<B, M> game;
    private String from = TextProtocol.START;
    private Node<B, M> start;
    /** Nothing after a position that was refused, since a move for another would mislead. */
    private Optional<Node<B, M>> node;

    private Optional<Clock> clock = Optional.empty();
    private Budget limits = Budget.USUAL;

    TextResponder(Game<B, M> game, Service<B, M> service) {
        this.game = game;
        this.service = service;
        start = new GameTree<>(game).root();
        node = Optional.of(start);
    }

    @Override
    public boolean answer(String line) {
        String[] parts = line.strip().split("\\s+", 2);
        String rest = parts.length == 2 ? parts[1] : "";
        List<String> words = rest.isEmpty() ? List.of() : List.of(rest.split("\\s+"));
        switch (parts[0]) {
            case "plyboard" -> greet(rest);
            case "game" -> choose(words);
            case "from", "moves", "position" -> follow(parts[0], rest, words);
            case "clock" -> {
                List<Long> times = numbers(words, 4);
                clock = Optional.of(
                        new Clock(times.get(0), times.get(1), times.get(2).intValue(), times.get(3)));
            }
            case "time" ->
                limits = Budget.ofMillis(Math.max(1, numbers(words, 1).get(0)));
            case "think" -> think();
            case "", "side", "legal", "quit" -> {}
            default -> throw new BadInputException("unknown command '" + PlainText.excerpt(parts[0]) + "'");
        }
        return !parts[0].equals("quit");
    }

    @Override
    public void refuse(String reason) {
        service.say("error " + reason);
    }

    private void greet(String version) {
        if (!version.equals(Integer.toString(TextProtocol.VERSION))) {
            throw new BadInputException("this engine speaks version " + TextProtocol.VERSION + " of the protocol");
        }
        service.say("ok " + Service.NAME + " " + service.version());
    }

    private void choose(List<String> words) {
        if (words.isEmpty() || !words.get(0).equals(game.id())) {
            throw new BadInputException("this engine plays " + game.id());
        }
        Map<String, String> options = new HashMap<>();
        words.stream()
                .skip(2)
                .map(word -> word.split("=", 2))
                .forEach(pair -> options.put(pair[0], pair[pair.length - 1]));
        game = new Choice(words.stream().skip(1).findFirst(), options).applyTo(game);
        from = "";
        startFrom(TextProtocol.START);
    }

    /** Secret moves cannot be replayed, so in a game that has them it is the position that counts. */
    private void follow(String command, String rest, List<String> words) {
        boolean hasSecrets = Hidden.in(game).isPresent();
        if (hasSecrets && command.equals("position")) {
            node = Optional.empty();
            Positions<B> positions = game.<Positions<B>>capability(Positions.class)
                    .orElseThrow(
                            () -> new BadInputException(game.id() + " has secrets, and no text for what a seat sees"));
            node = Optional.of(
                    GameTree.seenByMover(game, positions.readPosition(rest)).root());
        } else if (!hasSecrets && command.equals("from")) {
            startFrom(rest);
        } else if (!hasSecrets && command.equals("moves")) {
            play(words);
        }
    }

    /** The tree is kept while the start stays the same, so that the player can reuse its last search. */
    private void startFrom(String text) {
        node = Optional.empty();
        if (from.isEmpty() || !text.equals(from)) {
            from = "";
            start = PositionText.read(game, Choice.of(game.settings()), text)
                    .root()
                    .lineEnd();
            from = text;
        }
        node = Optional.of(start);
    }

    private void play(List<String> moves) {
        node = Optional.empty();
        if (from.isEmpty()) {
            throw new BadInputException("there is no position to play from");
        }
        Node<B, M> reached = start;
        for (String move : moves) {
            try {
                reached = resumed(reached).play(move);
            } catch (IllegalMoveException e) {
                throw new BadInputException(reached.reasonFor(e), e);
            }
        }
        node = Optional.of(reached);
    }

    private Node<B, M> resumed(Node<B, M> reached) {
        return reached.awaitsAgreement() ? reached.after(new Step.Resumption<>()) : reached;
    }

    private void think() {
        Node<B, M> asked = resumed(node.orElseThrow(() -> new BadInputException("the last position was refused")));
        if (asked.outcome().isPresent()) {
            throw new BadInputException("the game is over");
        }
        Analysis<M> analysis = service.player(asked.game(), limits).think(asked, clock.map(Service::allowingForLag));
        clock = Optional.empty();
        limits = Budget.USUAL;
        service.say(analysis.resigns() ? "resign" : "move " + asked.write(analysis.best()));
    }

    private static List<Long> numbers(List<String> words, int count) {
        if (words.size() != count || !words.stream().allMatch(word -> word.matches("\\d{1,9}"))) {
            throw new BadInputException("this command takes " + count + " whole number" + (count == 1 ? "" : "s"));
        }
        return words.stream().map(Long::valueOf).toList();
    }
}
