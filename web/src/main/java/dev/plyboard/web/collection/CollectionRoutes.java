package dev.plyboard.web.collection;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonIncludeProperties;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.collection.EditedCopy;
import dev.plyboard.engine.collection.FoundGame;
import dev.plyboard.engine.collection.GameQuery;
import dev.plyboard.engine.collection.PlayedMove;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.web.http.HeavyJobQueue;
import dev.plyboard.web.http.Limits;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.http.Routes;
import dev.plyboard.web.play.SeenRooms;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.NotFoundResponse;
import io.javalin.router.JavalinDefaultRoutingApi;
import jakarta.inject.Inject;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Listing, searching, exploring and downloading a collection. */
public final class CollectionRoutes implements Routes {
    private static final String ONE = "/api/collections/{id}";
    private static final int PAGE = 50;

    record Offered(String id, String name) {}

    record Offers(List<Offered> collections) {}

    /** The file goes by its name within the collection. */
    record Listed(
            String file,

            @JsonUnwrapped
            @JsonIncludeProperties({
                "index",
                "member",
                "game",
                "variant",
                "plies",
                "names",
                "event",
                "date",
                "result",
                "reachedAt"
            })
            FoundGame found) {}

    record Listing(ServedCollection.Standing collection, int count, List<Listed> games) {}

    record Played(ServedCollection.Standing collection, List<PlayedMove> moves) {}

    /** The id of a record for each game that it is to replace, by the game's index. */
    record Edits(@Nullable Map<Integer, String> reviews) {}

    private final ServedCollections collections;
    private final SeenRooms rooms;

    private final Records uploads;
    private final HeavyJobQueue searches = new HeavyJobQueue("searches");

    @Inject
    CollectionRoutes(ServedCollections collections, SeenRooms rooms, Records records, Limits limits) {
        this.collections = collections;
        this.rooms = rooms;

        uploads = records.unpackingAtMost(limits.uploadBytes());
    }

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.get(
                "/api/collections",
                context -> context.json(new Offers(collections.offered().stream()
                        .map(one -> new Offered(one.id, one.name))
                        .toList())));
        router.get(ONE, this::list);
        router.get(ONE + "/moves", this::explore);
        router.post(ONE + "/record", this::download);
    }

    private void list(Context context) {
        ServedCollection collection = collections.get(context.pathParam("id"));
        int from = Requests.number(context, "from", 0);
        GameQuery words =
                GameQuery.of(Requests.atMost(200, Requests.query(context, "q").orElse(""), "a search"));
        GameQuery query = Requests.query(context, "review").isEmpty() ? words : words.through(position(context));
        ServedCollection.Standing standing =
                collection.standing(Requests.query(context, "update").isPresent());
        List<Listed> games = new ArrayList<>();
        int count = searches.pass(() -> collection.games.find(
                query, from, PAGE, game -> games.add(new Listed(collection.fileOf(game.file()), game))));
        context.json(new Listing(standing, count, games));
    }

    private void explore(Context context) {
        ServedCollection collection = collections.get(context.pathParam("id"));
        Node<?, ?> node = position(context);
        ServedCollection.Standing standing =
                collection.standing(Requests.query(context, "update").isPresent());
        context.json(new Played(standing, searches.pass(() -> collection.games.explore(node))));
    }

    /** A node of a record, in a tree of its own with its next moves, so that no edit waits for the search. */
    private Node<?, ?> position(Context context) {
        String node = Requests.required(context.queryParam("node"), "node");
        return rooms.visitForHints(
                Requests.required(context.queryParam("review"), "review"), context, room -> alone(room.node(node)));
    }

    private static <B extends Board, M extends Move> Node<B, M> alone(Node<B, M> node) {
        if (node.isPartial()) {
            throw new ForbiddenResponse("a game with secrets can be looked up once it is over");
        }
        Node<B, M> copy = new GameTree<>(node.game(), node.board()).root();
        node.children().forEach(child -> copy.addUnchecked(child.step(), child.board()));
        return copy;
    }

    private void download(Context context) {
        ServedCollection collection = collections.get(context.pathParam("id"));
        if (!collection.uploaded) {
            throw new ForbiddenResponse("the host's own collections are downloaded game by game");
        }
        Map<Integer, String> reviews =
                Objects.requireNonNullElse(Requests.body(context, Edits.class).reviews(), Map.of());
        EditedCopy.Packed copy = searches.pass(() -> {
            Map<FoundGame, GameTree<?, ?>> edited = new HashMap<>();
            reviews.forEach((index, id) -> copyOf(Requests.required(id, "review"), context)
                    .ifPresent(tree -> edited.put(collection.find("", index), tree)));
            return Uncheck.get(
                    () -> EditedCopy.of(collection.root, collection.name, edited, uploads, collection.request));
        });
        String name = URLEncoder.encode(copy.name().contains(".") ? copy.name() : "games.txt", UTF_8)
                .replace("+", "%20");
        context.header("Content-Disposition", "attachment; filename*=UTF-8''" + name)
                .contentType("application/octet-stream")
                .result(copy.bytes());
    }

    /** A record that has been deleted leaves its game as it was. */
    private Optional<GameTree<?, ?>> copyOf(String id, Context context) {
        try {
            return Optional.of(rooms.copyOf(id, context));
        } catch (NotFoundResponse deleted) {
            return Optional.empty();
        }
    }
}
