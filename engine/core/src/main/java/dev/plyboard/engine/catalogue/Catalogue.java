package dev.plyboard.engine.catalogue;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.engine.text.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/**
 * The games that can be played, each in its default settings. They come in this order: the built-in games, the user's
 * plugins, and the shelf. A plugin outranks a shelf game with its id.
 */
public final class Catalogue {
    private final List<Game<?, ?>> builtIn;
    private final Shelf shelf;
    private volatile List<Game<?, ?>> plugins = List.of();
    private volatile List<String> problems;

    /** What a list of games says of one. */
    public record Listing(String id, String title, String summary) {}

    private Catalogue(List<Game<?, ?>> builtIn, Shelf shelf, List<String> problems) {
        this.builtIn = byId(builtIn);
        this.shelf = shelf;
        this.problems = List.copyOf(problems);
    }

    public static Catalogue of(Game<?, ?>... games) {
        return new Catalogue(List.of(games), new Shelf(), List.of());
    }

    /** The games that a class loader offers as services, and its shelf. A broken one does not hide the others. */
    @SuppressWarnings("rawtypes") // A class literal cannot carry type arguments.
    public static Catalogue discover(ClassLoader loader) {
        List<Game<?, ?>> games = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        Iterator<Game> services = ServiceLoader.load(Game.class, loader).iterator();
        while (true) {
            try {
                if (!services.hasNext()) {
                    return new Catalogue(games, new Shelf(loader), problems);
                }
                games.add(services.next());
            } catch (ServiceConfigurationError | LinkageError broken) {
                problems.add(broken.getMessage() + (broken.getCause() == null ? "" : ": " + broken.getCause()));
            }
        }
    }

    /** The same built-in games and shelf with these plugins, and a sentence or two for each that could not be loaded. */
    public Catalogue withPlugins(List<Game<?, ?>> games, List<String> failures) {
        Catalogue more = new Catalogue(
                builtIn,
                shelf,
                Stream.concat(problems.stream(), failures.stream()).toList());
        more.plugins = byId(games);
        return more;
    }

    /** Takes over the plugins of a later loading. While that has problems, a game that it lacks stays as it was. */
    public void update(Catalogue later) {
        Stream<Game<?, ?>> kept = plugins.stream()
                .filter(old -> !later.problems.isEmpty()
                        && later.plugins.stream().noneMatch(game -> game.id().equals(old.id())));
        plugins = byId(Stream.concat(later.plugins.stream(), kept).toList());
        problems = later.problems;
    }

    /** The built-in games and the plugins. Unlike {@link #games}, this loads nothing. */
    public List<Game<?, ?>> loadedGames() {
        return Stream.concat(builtIn.stream(), plugins.stream()).toList();
    }

    /** The games that the user has added. */
    public List<Game<?, ?>> plugins() {
        return plugins;
    }

    public List<Game<?, ?>> games() {
        return listings().stream().<Game<?, ?>>map(listing -> get(listing.id())).toList();
    }

    /** Every game, without loading the shelf. */
    public List<Listing> listings() {
        Map<String, Listing> all = new LinkedHashMap<>();
        for (Game<?, ?> game : loadedGames()) {
            all.put(game.id(), new Listing(game.id(), game.title(), game.summary()));
        }
        for (Listing listing : shelf.listings()) {
            all.putIfAbsent(listing.id(), listing);
        }
        return List.copyOf(all.values());
    }

    /** The shelf's game with this id, even where a plugin has taken its place. */
    public Optional<Game<?, ?>> onShelf(String id) {
        return shelf.find(Spelling.normalise(id));
    }

    /** The ids of the record formats that games of the shelf have. This loads nothing. */
    public List<String> shelvedFormats() {
        return List.copyOf(shelf.formats().values());
    }

    /** The games of the shelf that have a record format, or the plugins that have taken their places. */
    public List<Game<?, ?>> shelvedWith(String format) {
        return shelf.formats().entrySet().stream()
                .filter(listed -> listed.getValue().equals(format))
                .<Game<?, ?>>map(listed -> get(listed.getKey()))
                .toList();
    }

    /** Whether a game, under any settings, is the shelf's. */
    public boolean isOnShelf(Game<?, ?> game) {
        return loadedGames().stream().noneMatch(loaded -> loaded.id().equals(game.id()));
    }

    /** Why some games could not be loaded. */
    public List<String> problems() {
        return problems;
    }

    public Optional<Game<?, ?>> find(String id) {
        String wanted = Spelling.normalise(id);
        return loadedGames().stream()
                .filter(game -> game.id().equals(wanted))
                .findFirst()
                .or(() -> shelf.find(wanted));
    }

    /** The game with this id, or a {@link BadInputException} that lists the others. */
    public Game<?, ?> get(String id) {
        return find(id).orElseThrow(() -> Spelling.unknown(
                "game", id, listings().stream().map(Listing::id).toList()));
    }

    private static List<Game<?, ?>> byId(List<Game<?, ?>> games) {
        return games.stream().sorted(Comparator.comparing(Game::id)).toList();
    }
}
