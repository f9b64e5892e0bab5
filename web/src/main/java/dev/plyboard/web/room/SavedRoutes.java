package dev.plyboard.web.room;

import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.storage.SavedGame;
import dev.plyboard.engine.storage.SavedGames;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.http.Routes;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.router.JavalinDefaultRoutingApi;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Listing and deleting saved games. A caller is told only of those whose ids it knows, unless it has the host's key. */
public record SavedRoutes(Rooms rooms, SavedGames terminalGames, Catalogue catalogue, HostKey hostKey)
        implements Routes {
    private static final int LONGEST_LIST = 500;

    record Asked(@Nullable List<String> ids) {}

    record Answer(List<Summary> games, boolean all) {}

    record Summary(
            String id,
            String kind,
            String game,
            String title,
            String variant,
            List<String> names,
            int plies,
            boolean finished,
            @Nullable String result,
            String savedAt) {}

    @Inject
    public SavedRoutes {}

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.post("/api/saved", this::list);
        router.delete("/api/games/{id}", this::delete);
    }

    private void list(Context context) {
        List<String> ids =
                Objects.requireNonNullElse(Requests.body(context, Asked.class).ids(), List.of());
        boolean all = hostKey.isShownIn(context);
        Stream<Summary> games = all
                ? Stream.concat(
                        rooms.latestFirst().limit(LONGEST_LIST).map(this::summaryOfRoom),
                        terminalGames.list().limit(LONGEST_LIST).map(game -> summary(game, "terminal")))
                : ids.stream().distinct().flatMap(id -> rooms.find(id).stream()).map(this::summaryOfRoom);
        Comparator<Summary> byTime = Comparator.comparing(game -> Instant.parse(game.savedAt()));
        context.json(
                new Answer(games.sorted(byTime.reversed()).limit(LONGEST_LIST).toList(), all));
    }

    private void delete(Context context) {
        rooms.visit(context.pathParam("id"), room -> {
            if (!hostKey.isShownIn(context)) {
                room.requireOwner(Requests.token(context));
                if (room.isContested()) {
                    throw new ConflictResponse("somebody else is playing this game; finish it or resign first");
                }
            }
            rooms.delete(room);
            return context.status(HttpStatus.NO_CONTENT);
        });
    }

    private Summary summaryOfRoom(SavedGame saved) {
        return summary(saved, saved.facts().getOrDefault(Room.KIND, Room.RECORD));
    }

    private Summary summary(SavedGame saved, String kind) {
        Optional<Game<?, ?>> game = catalogue.find(saved.game());
        List<String> names = game.stream()
                .flatMap(installed -> installed.sides().stream())
                .map(side -> saved.tags().getOrDefault(side.name().toLowerCase(Locale.ROOT), ""))
                .toList();
        return new Summary(
                saved.id(),
                kind,
                saved.game(),
                game.map(Game::title).orElse(saved.game()),
                saved.variant(),
                names,
                saved.plies(),
                saved.finished(),
                saved.finished() ? saved.facts().get(Room.VERDICT) : null,
                saved.savedAt().toString());
    }
}
