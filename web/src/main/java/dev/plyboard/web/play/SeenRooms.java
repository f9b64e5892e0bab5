package dev.plyboard.web.play;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.web.room.Room;
import dev.plyboard.web.room.Rooms;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Function;

/** The one way by which a route reads a game: it gets what the request's token may see, and never the room itself. */
public final class SeenRooms {
    private final Rooms rooms;
    private final GameRunner runner;

    @Inject
    SeenRooms(Rooms rooms, GameRunner runner) {
        this.rooms = rooms;
        this.runner = runner;
    }

    /** Reads a game or record while nobody changes it. */
    public <T> T visit(String id, Context request, Function<SeenRoom<?, ?>, T> visitor) {
        Asker asker = Asker.of(request);
        return rooms.visit(id, room -> {
            if (room.is(Room.RECORD)) {
                asker.among(List.of());
                return visitor.apply(ofRecord(room));
            }
            return runner.visit(
                    id,
                    game -> visitor.apply(
                            SeenRoom.ofGame(game.seenBy(game.viewerFor(asker)).tree(), room.allowsHints())));
        });
    }

    /** The node that a request's path names. */
    public Node<?, ?> node(Context request) {
        return visit(request.pathParam("id"), request, room -> room.node(request.pathParam("node")));
    }

    private static <B extends Board, M extends Move> SeenRoom<B, M> ofRecord(Room<B, M> room) {
        return new SeenRoom<>(room.tree(), true, room::index);
    }
}
