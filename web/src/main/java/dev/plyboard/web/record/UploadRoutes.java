package dev.plyboard.web.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.storage.SavedGame;
import dev.plyboard.engine.storage.SavedGames;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.web.collection.ServedCollection;
import dev.plyboard.web.collection.ServedCollections;
import dev.plyboard.web.http.HeavyJobQueue;
import dev.plyboard.web.http.Limits;
import dev.plyboard.web.http.PageWording;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.http.Routes;
import dev.plyboard.web.play.SeenRooms;
import dev.plyboard.web.position.NodeIndex;
import dev.plyboard.web.position.Start;
import dev.plyboard.web.room.HostKey;
import dev.plyboard.web.room.Room;
import dev.plyboard.web.room.Rooms;
import dev.plyboard.web.room.Ticket;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import io.javalin.router.JavalinDefaultRoutingApi;
import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The ways in which an editable record begins: from a file, a collection or a position, or as a copy of a saved game. */
public final class UploadRoutes implements Routes {
    private static final int MOST_WARNINGS = 20;

    private final Catalogue catalogue;
    private final Records records;
    private final Rooms rooms;
    private final SeenRooms seenRooms;
    private final SavedGames terminalGames;
    private final HostKey hostKey;
    private final Limits limits;
    private final ServedCollections collections;
    private final HeavyJobQueue reading = new HeavyJobQueue("records");

    record Source(
            @Nullable Start start,
            @Nullable String copyOf,
            @Nullable Collected from) {}

    /** A game of a collection, and after how many moves to open it. */
    record Collected(@Nullable String collection, @Nullable String file, int index, int ply) {}

    /** The answer to a file of several games, where that was asked for. */
    record Kept(String collection) {}

    /** The ticket to a new record, and the node at which to open it if not its start. */
    record Opened(String id, String token, @Nullable String node, List<String> warnings) {
        Opened {
            warnings = warnings.stream().map(PageWording::of).toList();
        }
    }

    @Inject
    UploadRoutes(
            Catalogue catalogue,
            Records records,
            Rooms rooms,
            SeenRooms seenRooms,
            SavedGames terminalGames,
            HostKey hostKey,
            Limits limits,
            ServedCollections collections) {
        this.catalogue = catalogue;
        this.records = records;
        this.rooms = rooms;
        this.seenRooms = seenRooms;
        this.terminalGames = terminalGames;
        this.hostKey = hostKey;
        this.limits = limits;
        this.collections = collections;
    }

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.post("/api/reviews", this::begin);
        router.post("/api/uploads", this::upload);
    }

    private void begin(Context context) {
        Source source = Requests.body(context, Source.class);
        String original = source.copyOf();
        Collected from = source.from();
        Opened opened = reading.pass(() -> {
            if (from != null) {
                ServedCollection collection = collections.get(Requests.required(from.collection, "collection"));
                return open(
                        collection.read(Objects.requireNonNullElse(from.file, ""), from.index), from.ply, List.of());
            }
            GameTree<?, ?> tree = original == null
                    ? Requests.required(source.start(), "start").open(catalogue)
                    : copyOf(original, context);
            return open(tree, Integer.MAX_VALUE, List.of());
        });
        context.status(HttpStatus.CREATED).json(opened);
    }

    private void upload(Context context) {
        Record opened = reading.upload(context, limits.uploadBytes(), bytes -> read(bytes, context));
        context.status(HttpStatus.CREATED).json(opened);
    }

    /** The name is only quoted in messages, and hints at the format by its extension. */
    private Record read(byte[] bytes, Context context) {
        String name = PlainText.line(
                Requests.atMost(255, Requests.query(context, "name").orElse("the text"), "a file's name"));
        int index = Requests.number(context, "index", 1);
        ServedCollections.About about = new ServedCollections.About(
                name,
                Requests.query(context, "game").orElse(null),
                Requests.query(context, "variant").orElse(null),
                Requests.query(context, "encoding").orElse(null));
        Request request = about.request();
        Optional<Charset> encoding = request.encoding();
        try (Readings games =
                records.unpackingAtMost(limits.uploadBytes()).read(name, new ByteArrayInputStream(bytes), request)) {
            Reading game = games.skipTo(index);
            if (Requests.query(context, "collection").isPresent() && games.hasNext()) {
                // Where the first two games fail, the page must stay, so that their game or rules can be chosen.
                if (game.replay().isPresent() || games.next().replay().isPresent() || games.isPacked()) {
                    return new Kept(collections.keep(about, bytes));
                }
            }
            if (game.replay().isEmpty() && !games.isPacked()) {
                Optional<GameTree<?, ?>> position =
                        new PastedPosition(catalogue, request).read(new String(bytes, encoding.orElse(UTF_8)));
                if (position.isPresent()) {
                    return open(position.get(), Integer.MAX_VALUE, List.of());
                }
            }
            String alone = "this is game " + index + " of the file, which holds more; a download has this one alone";
            return open(game, 0, game.index() > 1 || games.hasNext() ? List.of(alone) : List.of());
        }
    }

    private Opened open(Reading game, int ply, List<String> remarks) {
        List<String> warnings = new ArrayList<>(game.problem().stream().toList());
        warnings.addAll(game.warnings().stream().limit(MOST_WARNINGS).toList());
        warnings.addAll(remarks);
        return open(game.orElseThrow().tree(), ply, warnings);
    }

    private GameTree<?, ?> copyOf(String id, Context request) {
        if (hostKey.isShownIn(request) && !rooms.exists(id)) {
            SavedGame saved =
                    terminalGames.find(id).orElseThrow(() -> new NotFoundResponse("there is no such saved game"));
            return SeenRooms.withoutSecrets(terminalGames
                    .resume(saved)
                    .current()
                    .seenBy(Hidden.SPECTATOR)
                    .tree());
        }
        return seenRooms.copyOf(id, request);
    }

    private <B extends Board, M extends Move> Opened open(GameTree<B, M> tree, int ply, List<String> warnings) {
        Ticket ticket = Ticket.issue(false);
        Node<B, M> end = tree.root().lineEnd();
        Node<B, M> shown =
                end.path().stream().filter(one -> one.ply() == ply).findFirst().orElse(end);
        String node = ply > 0 ? new NodeIndex<>(tree).entry(shown).id() : null;
        rooms.add(Room.of(ticket, Room.RECORD, tree));
        return new Opened(ticket.id(), ticket.token(), node, warnings);
    }
}
