package dev.plyboard.web.catalogue;

import com.google.common.base.Suppliers;
import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.web.http.Address;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.http.Routes;
import dev.plyboard.web.position.Start;
import dev.plyboard.web.workshop.WithheldCode;
import io.javalin.router.JavalinDefaultRoutingApi;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The installed games, and positions of them that belong to no saved game. */
@Singleton
public final class CatalogueRoutes implements Routes {
    private static final String NOT_LOADED = "A plugin could not be loaded. The server's log says why.";

    private final Catalogue catalogue;
    private final boolean personal;
    private final AtomicLong loading = new AtomicLong();
    private volatile Supplier<CatalogueJson> listed = Suppliers.memoize(this::list);

    /**
     * The state of the plugins that are being watched.
     *
     * @param loading differs after each reload, and is 0 if none is watched
     */
    record PluginsJson(long loading, List<String> problems) {}

    record CatalogueJson(List<GameJson> games, List<String> problems) {}

    record DraftRequest(@Nullable Start start, @Nullable List<DraftPosition.Edit> edits) {}

    @Inject
    CatalogueRoutes(Catalogue catalogue, Address address, WithheldCode withheld) {
        this.catalogue = catalogue;
        personal = address.isPrivate() && !withheld.isAny();
    }

    /** The catalogue has changed. */
    public void relist() {
        listed = Suppliers.memoize(this::list);
        loading.incrementAndGet();
    }

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.get("/api/plugins", context -> context.json(new PluginsJson(loading.get(), problems())));
        router.get("/api/catalogue", context -> context.json(listed.get()));
        router.get(
                "/api/catalogue/{game}",
                context -> context.json(GameJson.of(catalogue.get(context.pathParam("game")))));
        router.post("/api/positions", context -> {
            DraftRequest asked = Requests.body(context, DraftRequest.class);
            context.json(DraftPosition.of(
                    Requests.required(asked.start(), "start").open(catalogue),
                    Objects.requireNonNullElse(asked.edits(), List.of())));
        });
    }

    /** A broken game does not hide the others. Why it is broken can name paths, so only the log says. */
    private CatalogueJson list() {
        List<GameJson> games = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (Game<?, ?> game : catalogue.games()) {
            try {
                games.add(GameJson.of(game));
            } catch (RuntimeException | LinkageError broken) {
                LoggerFactory.getLogger(CatalogueRoutes.class).error("{} is broken", game.id(), broken);
                problems.add("The game " + game.id() + " is broken. The server's log says how.");
            }
        }
        if (!catalogue.problems().isEmpty() && loading.get() == 0) {
            problems.add(NOT_LOADED);
        }
        return new CatalogueJson(games, problems);
    }

    /** Compile errors quote paths and source, so only a server that nobody else can reach, and that withholds no code, shows them. */
    private List<String> problems() {
        return personal || catalogue.problems().isEmpty() ? catalogue.problems() : List.of(NOT_LOADED);
    }
}
