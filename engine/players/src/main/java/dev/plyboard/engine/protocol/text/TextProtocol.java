package dev.plyboard.engine.protocol.text;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.engine.protocol.Driver;
import dev.plyboard.engine.protocol.OutsideEngine;
import dev.plyboard.engine.protocol.Protocol;
import dev.plyboard.engine.protocol.Responder;
import dev.plyboard.engine.protocol.Service;
import java.util.Optional;

/** The protocol of every game without one of its own. A bot needs no rules for it, since it is told the legal moves. */
public record TextProtocol<B extends Board, M extends Move>(Game<B, M> game) implements Protocol<B, M> {
    static final int VERSION = 1;

    /** The first line that a bot gets. */
    public static final String GREETING = "plyboard " + VERSION;

    static final String START = "start";

    @Override
    public Driver<B, M> driver(OutsideEngine engine) {
        return new TextDriver<>(game, engine);
    }

    @Override
    public Responder responder(Service<B, M> service) {
        return new TextResponder<>(game, service);
    }

    /** The protocol that a game speaks. */
    public static <B extends Board, M extends Move> Protocol<B, M> unlessOwn(Game<B, M> game) {
        Optional<Protocol<B, M>> own = game.capability(Protocol.class);
        return own.orElseGet(() -> new TextProtocol<>(game));
    }
}
