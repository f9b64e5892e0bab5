package dev.plyboard.checkers.protocol;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Settings;
import dev.plyboard.api.Variant;
import dev.plyboard.checkers.Checkers;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.checkers.rules.Squares;
import dev.plyboard.engine.protocol.BackgroundSearch;
import dev.plyboard.engine.protocol.Responder;
import dev.plyboard.engine.protocol.Service;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Our engine's side of Hub. It searches in the background, so as to hear {@code ping} and {@code stop}. */
final class HubResponder implements Responder {
    private static final int INTERNATIONAL_POSITION = 51;
    /** A script may send {@code quit} right behind {@code go}, and still wants a considered move. */
    private static final long MILLIS_TO_FINISH = 1500;

    private final Service<CheckersBoard, CheckersMove> service;
    private Checkers game;
    private GameTree<CheckersBoard, CheckersMove> tree;
    /** Nothing after a position that was refused, since a move for another would mislead. */
    private Optional<Node<CheckersBoard, CheckersMove>> node;

    private HubLevel level = HubLevel.NONE;
    private @Nullable BackgroundSearch search;
    private boolean endless;

    HubResponder(Checkers game, Service<CheckersBoard, CheckersMove> service) {
        this.game = game;
        this.service = service;
        tree = new GameTree<>(game);
        node = Optional.of(tree.root());
    }

    @Override
    public boolean answer(String text) {
        HubLine line = HubLine.parse(text);
        switch (line.command()) {
            case "hub" -> introduce();
            case "set-param" -> setParameter(line);
            case "init" -> service.say("ready");
            case "ping" -> service.say("pong");
            case "pos" -> setPosition(line);
            case "level" -> level = level.plus(line);
            case "go" -> go();
            case "stop" -> endSearch(0);
            case "new-game" -> tree = new GameTree<>(game);
            case "", "ponder-hit", "quit" -> {}
            default -> throw new BadInputException("unknown command '" + PlainText.excerpt(line.command()) + "'");
        }
        return !line.command().equals("quit");
    }

    @Override
    public void refuse(String reason) {
        service.say("error" + HubLine.argument("message", reason));
    }

    @Override
    public void finish() {
        endSearch(MILLIS_TO_FINISH);
    }

    private void introduce() {
        String variants =
                game.variants().stream().map(Variant::id).map(Hub::nameOf).collect(Collectors.joining(" "));
        service.say("id name=" + Service.NAME + HubLine.argument("version", service.version()));
        service.say("param name=variant value=" + Hub.nameOf(game.settings().variant()) + " type=enum"
                + HubLine.argument("values", variants));
        service.say("wait");
    }

    private void setParameter(HubLine line) {
        if (line.get("name").equals(Optional.of("variant"))) {
            String name = PlainText.excerpt(line.get("value").orElse(""));
            game = variant(name);
            node = Optional.of(new GameTree<>(game).root());
        }
    }

    private Checkers variant(String name) {
        return game.variants().stream()
                .map(Variant::id)
                .filter(id -> id.equals(name) || Hub.nameOf(id).equals(name))
                .findFirst()
                .map(id -> game.with(Settings.of(id)))
                .orElseThrow(() -> new BadInputException(game.id() + " has no variant '" + name + "'"));
    }

    /** A GUI that knows only the 10x10 board names no variant, so the length of its position tells. */
    private void setPosition(HubLine line) {
        node = Optional.empty();
        Optional<String> position = line.get("pos");
        if (position.filter(text -> text.length() == INTERNATIONAL_POSITION).isPresent()
                && !game.squares().equals(Squares.TEN_BY_TEN)) {
            game = variant(Hub.INTERNATIONAL);
        }
        HubNotation notation = new HubNotation(game);
        CheckersBoard start = position.map(notation::readPosition).orElseGet(game.rules()::start);
        if (!tree.game().settings().equals(game.settings())
                || !tree.root().board().position().equals(start.position())) {
            tree = new GameTree<>(game, start);
        }
        Node<CheckersBoard, CheckersMove> reached = tree.root();
        for (String move : line.get("moves").orElse("").split("\\s+")) {
            reached = move.isEmpty() ? reached : after(reached, move, notation);
        }
        node = Optional.of(undrawn(reached));
    }

    /** A GUI sends the whole game for each move, on our clock, so what is in the tree is not judged again. */
    private Node<CheckersBoard, CheckersMove> after(
            Node<CheckersBoard, CheckersMove> before, String move, HubNotation notation) {
        try {
            return before.children().stream()
                    .filter(child -> child.moveText(notation).equals(Optional.of(move)))
                    .findFirst()
                    .orElseGet(() -> undrawn(before).play(notation.read(before.board(), move)));
        } catch (IllegalMoveException e) {
            throw new BadInputException(before.reasonFor(e), e);
        }
    }

    /** It is the GUI that judges a draw, so we play on past one. */
    private static Node<CheckersBoard, CheckersMove> undrawn(Node<CheckersBoard, CheckersMove> node) {
        return node.outcome().filter(Outcome::onClaim).isPresent()
                ? node.setUp(CheckersBoard.of(node.board().grid(), node.board().toMove()))
                : node;
    }

    /** The GUI waits for {@code done}, so it gets one even after an error. */
    private void go() {
        endSearch(Long.MAX_VALUE);
        Consumer<String> failure = reason -> {
            refuse(reason);
            service.say("done");
        };
        if (node.isEmpty() || node.get().outcome().isPresent()) {
            failure.accept(node.isEmpty() ? "the last position was refused" : "the game is over");
        } else {
            endless = level.infinite();
            search = BackgroundSearch.start(
                    new HubSearch(node.get(), level, new HubNotation(game), service)::run, failure);
        }
        level = HubLevel.NONE;
    }

    private void endSearch(long patienceMillis) {
        if (search != null) {
            search.stopAfter(endless ? 0 : patienceMillis);
            search = null;
        }
    }
}
