package dev.plyboard.web.teach;

import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.web.http.HeavyJobQueue;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.http.Routes;
import dev.plyboard.web.play.SeenRooms;
import dev.plyboard.web.position.Attempt;
import dev.plyboard.web.position.Start;
import dev.plyboard.web.workshop.WithheldCode;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.Context;
import io.javalin.router.JavalinDefaultRoutingApi;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How the rules decide a move, in a game, a record or any position. Nothing is played. */
@Singleton
public final class ExplanationRoutes implements Routes {
    private static final int MOST_MOVES = 1000;

    private final Catalogue catalogue;
    private final SeenRooms rooms;
    private final WithheldCode withheld;
    private final HeavyJobQueue explaining = new HeavyJobQueue("explanations");

    record Inquiry(
            @Nullable Start start,
            @Nullable List<String> moves,
            @Nullable Attempt attempt) {}

    @Inject
    ExplanationRoutes(Catalogue catalogue, SeenRooms rooms, WithheldCode withheld) {
        this.catalogue = catalogue;
        this.withheld = withheld;
        this.rooms = rooms;
    }

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.post("/api/explanations", this::inPosition);
        router.post("/api/games/{id}/nodes/{node}/explanation", this::inRoom);
    }

    public ExplanationJson explain(Node<?, ?> node, Attempt attempt) {
        return explaining.pass(() -> told(node, attempt));
    }

    private ExplanationJson told(Node<?, ?> node, Attempt attempt) {
        return ExplanationJson.of(node, attempt, !withheld.covers(node.game()));
    }

    private void inRoom(Context context) {
        Attempt attempt = Requests.body(context, Attempt.class);
        context.json(explain(rooms.node(context), attempt));
    }

    private void inPosition(Context context) {
        Inquiry asked = Requests.body(context, Inquiry.class);
        List<String> moves = Objects.requireNonNullElse(asked.moves(), List.of());
        if (moves.size() > MOST_MOVES) {
            throw new ContentTooLargeResponse("an explanation may follow at most " + MOST_MOVES + " moves");
        }
        Attempt attempt = Requests.required(asked.attempt(), "attempt");
        context.json(explaining.pass(() -> {
            Node<?, ?> node = Requests.required(asked.start(), "start")
                    .open(catalogue)
                    .root()
                    .lineEnd();
            for (String move : moves) {
                new Attempt(move, null).legalAt(node);
                node = node.play(move);
            }
            return told(node, attempt);
        }));
    }
}
