package dev.plyboard.engine.learning;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.api.SimpleGame;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Finds what {@code computer} has learned of a game: in the folder where {@code train} leaves it, or else packed with
 * the game as the resource {@code ID.learned} beside its class.
 */
public final class TrainedGames {
    private static final String EXTENSION = ".learned";

    /** The time shows that there was more training. */
    private record Wanted(String settings, Optional<Path> file, long modified) {}

    private final Optional<Path> folder;
    private final Consumer<String> warnings;

    /** By the class of the rules, which tells a plugin from the shelf's game of the same name, and goes when that is reloaded. */
    private final Map<Class<?>, Map<Wanted, SoftReference<Optional<Learning>>>> known = new WeakHashMap<>();

    /** The warnings hear of a file in the folder that is passed over. */
    public TrainedGames(Optional<Path> folder, Consumer<String> warnings) {
        this.folder = folder;
        this.warnings = warnings;
    }

    /** Where a game's training is kept, under its present settings. */
    public static Path fileIn(Path folder, Game<?, ?> game) {
        return folder.resolve(SimpleGame.idOf(game.id()) + "-"
                + Integer.toHexString(Subject.settingsOf(game).hashCode()) + EXTENSION);
    }

    /** What was learned of a game, if that is known to be no worse than its own evaluation. */
    public Optional<Learning> find(Game<?, ?> game) {
        Optional<Path> file = folder.map(path -> fileIn(path, game)).filter(Files::isRegularFile);
        // A minute's training must not displace a packed network that had more.
        return remembered(
                game,
                new Wanted(Subject.settingsOf(game), Optional.empty(), timeOf(file)),
                () -> Stream.concat(file.flatMap(path -> stored(path, game)).stream(), packed(game).stream())
                        .filter(Learning::beatsOwn)
                        .max(Comparator.comparingLong(Learning::games)));
    }

    /** What a file holds for a game, or a {@link BadInputException}. It is not read again for each player of a match. */
    public Learning read(Path file, Game<?, ?> game) {
        Wanted wanted = new Wanted(Subject.settingsOf(game), Optional.of(file), timeOf(Optional.of(file)));
        return remembered(game, wanted, () -> Optional.of(LearningFile.read(file, game)))
                .orElseThrow();
    }

    private synchronized Optional<Learning> remembered(
            Game<?, ?> game, Wanted wanted, Supplier<Optional<Learning>> reading) {
        Map<Wanted, SoftReference<Optional<Learning>>> own =
                known.computeIfAbsent(game.rulesClass(), rules -> new HashMap<>());
        Optional<Learning> found =
                Optional.ofNullable(own.get(wanted)).map(SoftReference::get).orElseGet(reading);
        own.put(wanted, new SoftReference<>(found));
        return found;
    }

    private static long timeOf(Optional<Path> file) {
        return file.map(path -> path.toFile().lastModified()).orElse(0L);
    }

    private Optional<Learning> stored(Path file, Game<?, ?> game) {
        try {
            return Optional.of(LearningFile.read(file, game));
        } catch (BadInputException e) {
            warnings.accept(e.getMessage() + "; the computer plays without it");
            return Optional.empty();
        }
    }

    private static Optional<Learning> packed(Game<?, ?> game) {
        String name = game.id() + EXTENSION;
        try (InputStream in = game.rulesClass().getResourceAsStream(name)) {
            return in == null ? Optional.empty() : Optional.of(LearningFile.read(in, name, game));
        } catch (BadInputException forOtherSettings) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
