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
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Finds what {@code computer} has learned of a game: in the folder where {@code train} leaves it, or else packed with
 * the game as the resource {@code ID.learned} beside its class.
 */
public final class TrainedGames {
    private static final String EXTENSION = ".learned";

    /** The class tells a plugin from the shelf's game of the same name, and the time shows that there was more training. */
    private record Wanted(Class<?> rules, String settings, long modified) {}

    private final Optional<Path> folder;
    private final Consumer<String> warnings;
    private final Map<Wanted, SoftReference<Optional<Learning>>> known = new HashMap<>();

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
    public synchronized Optional<Learning> find(Game<?, ?> game) {
        Optional<Path> file = folder.map(path -> fileIn(path, game)).filter(Files::isRegularFile);
        Wanted wanted = new Wanted(
                game.rulesClass(),
                Subject.settingsOf(game),
                file.map(path -> path.toFile().lastModified()).orElse(0L));
        return Optional.ofNullable(known.get(wanted)).map(SoftReference::get).orElseGet(() -> {
            // A minute's training must not displace a packed network that had more.
            Optional<Learning> found = Stream.concat(
                            file.flatMap(path -> stored(path, game)).stream(), packed(game).stream())
                    .filter(Learning::beatsOwn)
                    .max(Comparator.comparingLong(Learning::games));
            known.put(wanted, new SoftReference<>(found));
            return found;
        });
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
