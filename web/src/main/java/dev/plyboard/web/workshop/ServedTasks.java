package dev.plyboard.web.workshop;

import com.google.common.base.Suppliers;
import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.skeleton.GameSource;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.workshop.Workshop;
import io.javalin.http.NotFoundResponse;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What can be worked on: the assigned games, the exercises, and the shelf's games. Each is made ready when first asked for. */
@Singleton
public final class ServedTasks {
    private final Catalogue catalogue;
    private final WorkshopOptions options;
    private volatile Map<String, ServedTask> ready = new ConcurrentHashMap<>();
    private volatile Supplier<Contents> contents = Suppliers.memoize(this::list);

    /** An exercise has the title of its game as its summary. */
    record Entry(String id, String title, String summary) {}

    record Contents(List<Entry> assigned, List<Entry> exercises, List<Entry> shelf) {}

    @Inject
    ServedTasks(Catalogue catalogue, WorkshopOptions options) {
        this.catalogue = catalogue;
        this.options = options;
    }

    /** Makes the assigned games ready, or throws a {@link BadInputException} that says why one can be no assignment. */
    public void prepare() {
        assigned().forEach(game -> get(game.id()));
    }

    /** The catalogue has changed. */
    public void relist() {
        ready = new ConcurrentHashMap<>();
        contents = Suppliers.memoize(this::list);
    }

    Contents contents() {
        return contents.get();
    }

    ServedTask get(String id) {
        return ready.computeIfAbsent(id, this::make);
    }

    private ServedTask make(String id) {
        Optional<ServedTask> exercise = new Workshop(catalogue)
                .entries().stream()
                        .filter(entry -> entry.exercise().id().equals(id))
                        .findFirst()
                        .map(entry -> ServedTask.of(entry.exercise(), catalogue));
        return exercise.or(() -> catalogue
                        .find(id)
                        .filter(game -> game.id().equals(id)
                                && (catalogue.isOnShelf(game) || assigned().anyMatch(game::equals)))
                        .map(game -> ServedTask.of(game, catalogue)))
                .orElseThrow(() -> new NotFoundResponse("the workshop has no task '" + PlainText.excerpt(id) + "'"));
    }

    private Contents list() {
        List<Entry> assigned = assigned().map(ServedTasks::entry).toList();
        return new Contents(
                assigned,
                new Workshop(catalogue)
                        .entries().stream()
                                .map(one -> new Entry(
                                        one.exercise().id(),
                                        one.exercise().title(),
                                        one.game().title()))
                                .toList(),
                catalogue.games().stream()
                        .filter(game -> catalogue.isOnShelf(game) && standsAlone(game))
                        .map(ServedTasks::entry)
                        .filter(entry -> !assigned.contains(entry))
                        .toList());
    }

    private Stream<Game<?, ?>> assigned() {
        return options.assigned().stream().<Game<?, ?>>map(catalogue::get).distinct();
    }

    private static Entry entry(Game<?, ?> game) {
        return new Entry(game.id(), game.title(), game.summary());
    }

    private static boolean standsAlone(Game<?, ?> game) {
        try {
            var unused = new GameSource(game);
            return true;
        } catch (BadInputException buildsOnAnother) {
            return false;
        }
    }
}
