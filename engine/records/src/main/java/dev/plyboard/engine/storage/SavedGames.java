package dev.plyboard.engine.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.file.StorageException;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.record.own.LineReader;
import dev.plyboard.engine.record.own.PlyboardFormat;
import dev.plyboard.engine.record.text.RecordText;
import dev.plyboard.engine.tree.Node;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The games in the data folder, each a record in the project's own format.
 *
 * <pre>{@code
 * Autosave<B, M> autosave = savedGames.start(current);
 * autosave.save(current.play(move), Map.of("player.0", "human"));
 *
 * Autosave<?, ?> again = savedGames.resume(savedGames.list().findFirst().orElseThrow());
 * }</pre>
 */
public final class SavedGames {
    private static final String EXTENSION = "." + Records.OWN_FORMAT;
    private static final int LAST_LINE_BYTES = 32;
    private static final Pattern FINISHED = Pattern.compile("\\nsaved \\d+ " + Autosave.FINISHED + "\\n$");
    private static final Pattern ID = Pattern.compile("[\\w-]{1,200}");
    private static final DateTimeFormatter MOMENT =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Path folder;
    private final Records records;
    private final Clock clock;

    /** A file, which comes before those that are older. */
    private record Found(Path file, Stamp stamp) implements Comparable<Found> {
        @Override
        public int compareTo(Found other) {
            int byTime = other.stamp.time().compareTo(stamp.time());
            return byTime != 0 ? byTime : other.file.compareTo(file);
        }
    }

    public SavedGames(DataFolder data, Records records, Clock clock) {
        folder = data.resolve("games");
        this.records = records;
        this.clock = clock;
    }

    /** Gives a game a file of its own. Nothing is written before the first {@link Autosave#save}. */
    public <B extends Board, M extends Move> Autosave<B, M> start(Node<B, M> current) {
        return new Autosave<>(current, newFile(current), () -> newFile(current));
    }

    /** The same, under an id of the caller's: letters, digits, hyphens and underscores. */
    public <B extends Board, M extends Move> Autosave<B, M> start(Node<B, M> current, String id) {
        if (!ID.matcher(id).matches()) {
            throw new IllegalArgumentException("'" + id + "' is no id for a saved game");
        }
        return new Autosave<>(current, folder.resolve(id + EXTENSION), () -> newFile(current));
    }

    /** Opens a saved game where its players stood, or throws a {@link BadInputException} that says why not. */
    public Autosave<?, ?> resume(SavedGame saved) {
        Optional<Stamp> stamp = Stamp.of(saved.file());
        Reading reading = records.load(saved.file(), Request.ANY, 1);
        List<String> warnings = new ArrayList<>(reading.warnings());
        Autosave<?, ?> autosave = start(reading.orElseThrow().current());
        Optional<String> damage = damage(saved, reading, autosave.current().ply());
        damage.map(found -> saved.file() + ": " + found).or(reading::problem).ifPresent(warnings::add);
        // A damaged file is left as it is, since saving over it would lose whatever follows the damage.
        autosave.takeOver(saved, damage.isEmpty() ? stamp : Optional.empty(), warnings, damage);
        return autosave;
    }

    /** A move that breaks a rule is no damage by itself: a record may have come with one, and keeps it unplayed. */
    private static Optional<String> damage(SavedGame saved, Reading reading, int plies) {
        if (saved.whole()
                && plies == saved.plies()
                && reading.fault().map(Fault::illegal).orElse(true)) {
            return Optional.empty();
        }
        String cause = reading.fault()
                .map(Fault::describe)
                .orElse(saved.whole() ? "it was saved at move " + saved.plies() : "its end is cut off");
        return Optional.of("the saved game is damaged (" + cause + "), and opens at move " + plies);
    }

    /** Whether there is a file for an id, be it too damaged for {@link #find}. */
    public boolean has(String id) {
        return ID.matcher(id).matches() && Files.exists(folder.resolve(id + EXTENSION));
    }

    /** The saved games, latest first. Each file is read when the stream reaches it; one with no game is left out. */
    public Stream<SavedGame> list() {
        return latestFirst(files()).stream().flatMap(one -> describe(one.file()).stream());
    }

    /** Up to so many of the wanted games that are unfinished, latest first. Few files are read a second time. */
    public List<SavedGame> unfinished(Predicate<SavedGame> wanted, int most) {
        List<Path> files = files();
        ListingCache cache = new ListingCache(folder.resolveSibling("cache").resolve("unfinished-games"));
        List<SavedGame> games = new ArrayList<>();
        for (Iterator<Found> rest = latestFirst(files).iterator(); rest.hasNext() && games.size() < most; ) {
            Found next = rest.next();
            cache.unfinishedIn(next.file(), next.stamp(), SavedGames::describeUnfinished)
                    .filter(wanted)
                    .ifPresent(games::add);
        }
        cache.save(files);
        return games;
    }

    /** How many saved games there are. No file is read. */
    public int count() {
        return files().size();
    }

    public Optional<SavedGame> find(String id) {
        return ID.matcher(id).matches() ? describe(folder.resolve(id + EXTENSION)) : Optional.empty();
    }

    public void delete(SavedGame saved) {
        try {
            Files.deleteIfExists(saved.file());
        } catch (IOException e) {
            throw new StorageException(saved.file(), e);
        }
    }

    static String idOf(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.substring(0, name.length() - EXTENSION.length());
    }

    private static List<Found> latestFirst(List<Path> files) {
        List<Found> found = new ArrayList<>();
        for (Path file : files) {
            Stamp.of(file).ifPresent(stamp -> found.add(new Found(file, stamp)));
        }
        Collections.sort(found);
        return found;
    }

    private List<Path> files() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(EXTENSION)).toList();
        } catch (IOException e) {
            throw new BadInputException("cannot read " + folder + ": " + StorageException.reason(e), e);
        }
    }

    private Path newFile(Node<?, ?> current) {
        String unique = Integer.toUnsignedString(ThreadLocalRandom.current().nextInt(), 36);
        return folder.resolve(current.game().id() + "-" + MOMENT.format(clock.instant()) + "-" + unique + EXTENSION);
    }

    /** A finished game is known by its last line, which spares reading the rest. */
    private static Optional<SavedGame> describeUnfinished(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(Math.max(0, Files.size(file) - LAST_LINE_BYTES));
            if (FINISHED.matcher(new String(in.readAllBytes(), UTF_8)).find()) {
                return Optional.empty();
            }
        } catch (IOException e) {
            return Optional.empty();
        }
        return describe(file).filter(game -> !game.finished());
    }

    private static Optional<SavedGame> describe(Path file) {
        PlyboardFormat format = new PlyboardFormat();
        try (RecordText input = new RecordText(Files.newInputStream(file), Optional.empty())) {
            FileTime time = Files.getLastModifiedTime(file);
            return input.game(format::parse, format::declaredEncoding)
                    .filter(text -> !text.header().game().isEmpty())
                    .map(text -> describe(file, time, text));
        } catch (IOException | UncheckedIOException | BadInputException e) {
            return Optional.empty();
        }
    }

    private static SavedGame describe(Path file, FileTime time, PlyboardFormat.Text text) {
        String[] state = {"0", ""};
        LineReader.forEach(text.statements(), 1, (line, keyword, words) -> {
            if (keyword.equals("saved")) {
                state[0] = words.next();
                state[1] = words.last();
            }
        });
        Map<String, String> facts = text.header().facts();
        return new SavedGame(
                idOf(file),
                file,
                time.toInstant(),
                text.header().game(),
                text.header().choice().variant().orElse(""),
                state[0].matches("\\d{1,9}") ? Integer.parseInt(state[0]) : 0,
                state[1].equals(Autosave.FINISHED),
                text.whole(),
                text.header().tags(),
                facts);
    }
}
