package dev.plyboard.web.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.table.Phase;
import dev.plyboard.engine.table.Rolls;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Watchdog;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.http.Routes;
import dev.plyboard.web.position.Attempt;
import dev.plyboard.web.room.Room;
import dev.plyboard.web.room.Rooms;
import dev.plyboard.web.room.Secret;
import dev.plyboard.web.room.Ticket;
import io.javalin.http.ConflictResponse;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpStatus;
import io.javalin.router.JavalinDefaultRoutingApi;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Starting, joining and playing games. */
public record GameRoutes(
        Catalogue catalogue, Players players, Rooms rooms, GameRunner runner, Watchdog watchdog, RandomGenerator random)
        implements Routes {

    /** These mean the same whatever has been played meanwhile. */
    private static final Set<String> TIMELESS = Set.of("resign", "decline");

    /** A request that names a seat does these for that seat alone. The rest speak for all the token's seats. */
    private static final Set<String> PERSONAL = Set.of("move", "resign");

    private interface Action {
        void take(ServedGame<?, ?> game, List<Integer> seats, Asked asked);
    }

    record Asked(
            @Nullable Integer version,
            @Nullable String move,
            @Nullable List<String> path,
            @Nullable String cell) {}

    record Joining(@Nullable String invitation, @Nullable String name) {}

    record Seen(GameState state, List<Integer> yours) {}

    @Inject
    public GameRoutes {}

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.get("/api/engines", this::listEngines);
        router.post("/api/games", this::create);
        router.get("/api/games/{id}", this::show);
        router.post("/api/games/{id}/join", this::join);
        Map<String, Action> actions = Map.of(
                "move",
                (game, seats, asked) -> game.move(seats, new Attempt(asked.move(), asked.path()), watchdog),
                "resign",
                (game, seats, asked) -> game.table().resign(seats),
                "draw",
                (game, seats, asked) -> game.table().offerDraw(seats),
                "undo",
                (game, seats, asked) -> game.table().undo(seats),
                "accept",
                (game, seats, asked) -> game.table().accept(seats),
                "decline",
                (game, seats, asked) -> game.table().decline(seats),
                "toggle",
                (game, seats, asked) -> game.toggle(seats, Requests.required(asked.cell(), "cell")),
                "agree",
                (game, seats, asked) -> game.agree(seats),
                "resume",
                (game, seats, asked) -> game.table().resume(seats));
        actions.forEach(
                (name, action) -> router.post("/api/games/{id}/" + name, context -> act(context, name, action)));
    }

    private void create(Context context) {
        NewGame asked = Requests.body(context, NewGame.class);
        Ticket ticket = Ticket.issue(asked.invites());
        GameTree<?, ?> tree = asked.open(catalogue, players);
        Room<?, ?> room = Room.of(ticket, Room.GAME, tree);
        StoredTable stored = asked.stored(tree.game().sides().size(), ticket);
        stored.rolls = Rolls.of(tree.game(), random).key();
        new ServedGame<>(room, stored).store();
        rooms.add(room);
        runner.visit(ticket.id(), ServedGame::table);
        context.status(HttpStatus.CREATED).json(ticket);
    }

    private void show(Context context) {
        Asker asker = Asker.of(context);
        Seen seen = runner.visit(
                context.pathParam("id"),
                game -> new Seen(runner.stateOf(game, game.viewerFor(asker)), game.seatsOpenedBy(asker.token())));
        context.json(seen);
    }

    private void join(Context context) {
        Joining asked = Requests.body(context, Joining.class);
        Ticket ticket = new Ticket(context.pathParam("id"), Secret.create(), null);
        String invitation = Requests.required(asked.invitation(), "invitation");
        String name = Requests.name(asked.name());
        runner.change(ticket.id(), Asker.of(context), game -> game.join(invitation, name, ticket.token()));
        context.json(ticket);
    }

    private void act(Context context, String name, Action action) {
        Asked asked = Requests.body(context, Asked.class);
        Asker asker = Asker.of(context);
        String state = runner.change(context.pathParam("id"), asker, game -> {
            List<Integer> seats = game.seatsOpenedBy(asker.token());
            if (seats.isEmpty()) {
                throw new ForbiddenResponse("you have no seat in this game");
            } else if (!TIMELESS.contains(name)
                    && Requests.required(asked.version(), "version") != game.stored.version) {
                game.table().phase().require(Phase.WAITING, Phase.PLAYING, Phase.COUNTING);
                throw new ConflictResponse("the game has moved on since then");
            }
            action.take(game, PERSONAL.contains(name) ? asker.among(seats) : seats, asked);
        });
        context.contentType(ContentType.APPLICATION_JSON).result(state.getBytes(UTF_8));
    }

    private void listEngines(Context context) {
        context.json(Map.of(
                "engines",
                players.engines().all().stream()
                        .map(engine -> new EngineJson(engine.name(), engine.games()))
                        .toList()));
    }

    /** What a page may know of an engine: no part of its command line. */
    record EngineJson(String name, List<String> games) {}
}
