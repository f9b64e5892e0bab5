package dev.plyboard.web.play;

import dev.plyboard.api.capability.Hidden;
import dev.plyboard.web.http.Routes;
import dev.plyboard.web.json.Json;
import io.javalin.http.HttpResponseException;
import io.javalin.router.JavalinDefaultRoutingApi;
import io.javalin.websocket.WsCloseStatus;
import io.javalin.websocket.WsContext;
import jakarta.inject.Inject;
import java.util.List;

/** The WebSocket that pushes a game's state: once on opening, and again after each change. It knows no token, so it is always the spectator's. */
public record UpdateRoutes(GameRunner runner, Audience audience) implements Routes {
    private static final String PATH = "/api/games/{id}/updates";
    private static final String WATCHER = "watcher";

    @Inject
    public UpdateRoutes {}

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.wsBeforeUpgrade(PATH, context -> {
            Asker.of(context).among(List.of());
            audience.requireRoom(context.pathParam("id"));
            runner.visit(context.pathParam("id"), ServedGame::table);
        });
        router.ws(PATH, socket -> {
            socket.onConnect(this::open);
            socket.onClose(this::close);
            socket.onError(this::close);
        });
    }

    private void open(WsContext socket) {
        String id = socket.pathParam("id");
        Watcher watcher = new Watcher(socket.session);
        socket.attribute(WATCHER, watcher);
        try {
            runner.visit(id, game -> {
                audience.admit(id, watcher);
                watcher.tell(Json.write(runner.stateOf(game, Hidden.SPECTATOR)));
                return watcher;
            });
            socket.enableAutomaticPings();
        } catch (HttpResponseException lostTheRace) {
            socket.closeSession(WsCloseStatus.TRY_AGAIN_LATER, lostTheRace.getMessage());
        }
    }

    private void close(WsContext socket) {
        Watcher watcher = socket.attribute(WATCHER);
        if (watcher != null) {
            audience.dismiss(socket.pathParam("id"), watcher);
        }
    }
}
