package dev.plyboard.web.play;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.web.room.Room;
import dev.plyboard.web.room.Rooms;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Function;

/** The one way by which a route reads a game: it gets what the request's token may see, and never the room itself. */
public final class SeenRooms {
    private final Rooms rooms;
    private final GameRunner runner;
    private final Records records;

    @Inject
    SeenRooms(Rooms rooms, GameRunner runner, Records records) {
        this.rooms = rooms;
        this.runner = runner;
        this.records = records;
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
                            SeenRoom.ofGame(game.seenBy(game.viewerFor(asker)).tree())));
        });
    }

    /** The same for whatever would help a player, which is refused while people play each other. */
    public <T> T visitForHints(String id, Context request, Function<SeenRoom<?, ?>, T> visitor) {
        return visit(id, request, seen -> {
            if (!rooms.visit(id, Room::allowsHints)) {
                throw new ForbiddenResponse("there is no advice, and no copy to review, while people play each other");
            }
            return visitor.apply(seen);
        });
    }

    /** A room's whole tree, in a copy that is the caller's own. */
    public GameTree<?, ?> copyOf(String id, Context request) {
        String text = visitForHints(
                id,
                request,
                room -> Records.write(withoutSecrets(room.tree()), Records.OWN_FORMAT)
                        .text());
        try (Readings copy = records.read("the game", text, Request.ANY)) {
            return copy.next().orElseThrow().tree();
        }
    }

    /** Refuses a mere view of a game. */
    public static GameTree<?, ?> withoutSecrets(GameTree<?, ?> seen) {
        if (seen.root().isPartial()) {
            throw new ForbiddenResponse("a game with secrets can be reviewed once it is over");
        }
        return seen;
    }

    /** The node that a request's path names. */
    public Node<?, ?> node(Context request) {
        return visit(request.pathParam("id"), request, room -> room.node(request.pathParam("node")));
    }

    private static <B extends Board, M extends Move> SeenRoom<B, M> ofRecord(Room<B, M> room) {
        return new SeenRoom<>(room.tree(), room::index);
    }
}
