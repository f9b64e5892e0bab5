package dev.plyboard.engine.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.api.capability.PgnMoves;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.record.format.RecordFormat;
import dev.plyboard.engine.record.format.RecordLimits;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.record.own.IllegalLines;
import dev.plyboard.engine.record.own.PlyboardFormat;
import dev.plyboard.engine.record.own.Transcriber;
import dev.plyboard.engine.record.pgn.Pgn;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Watchdog;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads and writes the records of every installed game.
 *
 * <pre>{@code
 * try (Readings games = records.read(file, Request.ANY)) {
 *     games.forEachRemaining(reading -> System.out.println(reading.status()));
 * }
 * String text = Records.write(tree, "sgf").text();
 * }</pre>
 */
public final class Records {
    /** The id and extension of the format that holds any game. */
    public static final String OWN_FORMAT = PlyboardFormat.ID;

    private final Catalogue catalogue;
    private final long unpackedBytes;
    private final Watchdog watchdog;

    public Records(Catalogue catalogue) {
        this(catalogue, RecordLimits.FILE_BYTES, Watchdog.USUAL);
    }

    private Records(Catalogue catalogue, long unpackedBytes, Watchdog watchdog) {
        this.watchdog = watchdog;
        this.catalogue = catalogue;
        this.unpackedBytes = unpackedBytes;
    }

    /** The same with a lower limit on a file, and on all that an archive holds. */
    public Records unpackingAtMost(long bytes) {
        return new Records(catalogue, bytes, watchdog);
    }

    /** The same with another patience for the rules of plugins. */
    public Records watchedBy(Watchdog other) {
        return new Records(catalogue, unpackedBytes, other);
    }

    /** A watch for a job that reads many files. */
    public PluginWatch newWatch() {
        return new PluginWatch(catalogue, watchdog);
    }

    /**
     * The games of a file or an archive, read one at a time. A file that is missing or holds no game gives one unreadable reading.
     *
     * @throws BadInputException only if the request names an unknown game
     */
    public Readings read(Path file, Request request) {
        return read(file, request, newWatch());
    }

    /** The same, as part of a larger job. */
    public Readings read(Path file, Request request, PluginWatch watch) {
        return new Readings(file.toString(), unpack(file), catalogue, request, watch);
    }

    /** The texts in a file or an archive, within the same limit. */
    public Unpacker unpack(Path file) {
        return Unpacker.of(file, unpackedBytes);
    }

    /** The games in some bytes of any encoding. The name is for messages, and its extension is a hint. */
    public Readings read(String name, InputStream bytes, Request request) {
        return new Readings(name, Unpacker.of(name, bytes, unpackedBytes), catalogue, request, newWatch());
    }

    public Readings read(String name, String text, Request request) {
        return read(name, new ByteArrayInputStream(text.getBytes(UTF_8)), request.inEncoding(Optional.of(UTF_8)));
    }

    /** One game of a file, counted from 1, or a {@link BadInputException} if the file has fewer. */
    public Reading load(Path file, Request request, int index) {
        try (Readings games = read(file, request)) {
            return games.skipTo(index);
        }
    }

    /** The ids of the formats that a game is written in: the one its players use most, if it has any, comes first. */
    public static List<String> formatsOf(Game<?, ?> game) {
        return writtenFormats(game).stream().map(RecordFormat::id).toList();
    }

    /** The ids of every installed format. */
    public List<String> formats() {
        Set<String> ids = new LinkedHashSet<>();
        catalogue.loadedGames().forEach(game -> ids.addAll(formatsOf(game)));
        ids.addAll(catalogue.shelvedFormats());
        return List.copyOf(ids);
    }

    /** The installed format that a file's extension names. */
    public Optional<String> formatNamedBy(Path file) {
        if (Unpacker.EXTENSIONS.contains(extension(file.toString()))) {
            throw new BadInputException(
                    file + " is an archive by its name, and those are only read; choose another name");
        }
        return Optional.of(extension(file.toString())).filter(formats()::contains);
    }

    /** Whether a file in one of a game's formats may hold several games. */
    public static boolean holdsCollections(Game<?, ?> game, String format) {
        return format(game, format).holdsCollections();
    }

    /** A game as text, with the result that it has reached, or a {@link BadInputException} if it lacks that format. */
    public static Written write(GameTree<?, ?> tree, String format) {
        Transcript<?, ?> transcript = Transcriber.transcriptOf(tree, Optional.empty());
        boolean endsInAVariation = tree.root().lineEnd().path().stream().anyMatch(IllegalLines::holdsMainLine);
        return write(endsInAVariation ? transcript : transcript.withResultOf(tree), format);
    }

    /** A record that was read, in another format. It claims no result that the original left out. */
    public static Written rewrite(Reading reading, String format) {
        Replay<?, ?> replay = reading.orElseThrow();
        boolean wentBack = !replay.current().equals(replay.end());
        if (wentBack && Spelling.normalise(format).equals(OWN_FORMAT)) {
            return write(Transcriber.transcriptOf(replay.tree(), Optional.of(replay.current())), format);
        }
        Written written = reading.format().equals(OWN_FORMAT)
                ? write(replay.tree(), format)
                : write(Transcriber.transcriptOf(replay.tree(), Optional.empty()), format);
        List<String> losses = new ArrayList<>(written.losses());
        if (wentBack) {
            losses.add(written.format() + " cannot hold the move that the players had gone back to");
        }
        return new Written(written.format(), written.text(), losses);
    }

    /** A game in the format of a file's extension, or in the project's own if that names none. */
    public Written writeFor(GameTree<?, ?> tree, Path file) {
        return write(tree, formatNamedBy(file).orElse(OWN_FORMAT));
    }

    static List<RecordFormat<?>> formats(Game<?, ?> game) {
        List<RecordFormat<?>> formats = new ArrayList<>(game.<RecordFormat<?>>capabilities(RecordFormat.class));
        if (game.capability(PgnMoves.class).isPresent()) {
            formats.add(new Pgn(() -> Stream.of(game)));
        }
        formats.add(new PlyboardFormat());
        return formats;
    }

    static List<RecordFormat<?>> writtenFormats(Game<?, ?> game) {
        return formats(game).stream().filter(RecordFormat::isWritten).toList();
    }

    static String extension(String name) {
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    private static Written write(Transcript<?, ?> transcript, String id) {
        RecordFormat<?> format = format(transcript.game(), id);
        Set<String> losses = new LinkedHashSet<>();
        String text = format.write(transcript, lost -> losses.add(format.id() + " cannot hold " + lost));
        return new Written(format.id(), text, List.copyOf(losses));
    }

    private static RecordFormat<?> format(Game<?, ?> game, String id) {
        return writtenFormats(game).stream()
                .filter(format -> format.id().equals(Spelling.normalise(id)))
                .findFirst()
                .orElseThrow(() -> Spelling.unknown(game.id() + " format", id, formatsOf(game)));
    }
}
