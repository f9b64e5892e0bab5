package dev.plyboard.engine.record;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.file.StorageException;
import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.record.format.RecordFormat;
import dev.plyboard.engine.record.format.RecordLimits;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.record.text.RecordText;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** The games of one file, each read when it is asked for. There is always at least one reading. */
public final class Readings implements Iterator<Reading>, AutoCloseable {

    private final String name;

    /** It is opened on first use, so that a failure is a reading like any other. */
    private final IOSupplier<InputStream> source;

    private final Optional<Charset> encoding;
    private final RecordDetection detection;
    private @Nullable RecordText input;
    private @Nullable RecordFormat<?> format;
    private @Nullable Supplier<Reading> upcoming;
    private boolean finished;
    private boolean startsWithGame;
    private int count;
    private OptionalInt firstSkipped = OptionalInt.empty();

    Readings(String name, IOSupplier<InputStream> source, Catalogue catalogue, Request request) {
        this.name = name;
        this.source = source;
        encoding = request.encoding();
        detection = new RecordDetection(catalogue, request);
    }

    @Override
    public boolean hasNext() {
        if (upcoming == null && !finished) {
            upcoming = parseNext();
        }
        return upcoming != null;
    }

    @Override
    public Reading next() {
        return take().get();
    }

    /** The game with this index, counted from 1, or a {@link BadInputException} if there are fewer. */
    public Reading skipTo(int index) {
        if (index < 1) {
            throw new BadInputException("games are counted from 1, so there is no game " + index);
        }
        while (hasNext()) {
            if (count == index || format == null) {
                return next();
            }
            take();
        }
        throw new BadInputException(
                name + " holds " + count + (count == 1 ? " game" : " games") + ", so there is no game " + index);
    }

    /** Whether a game stands first in the file, which tells a record from a text that quotes one. */
    public boolean startsWithGame() {
        return hasNext() && startsWithGame;
    }

    /** The first line so far with text that no game keeps, such as the mail around one. */
    public OptionalInt firstSkippedLine() {
        return firstSkipped;
    }

    /** How much of the file has been read, to show progress. */
    public long bytesRead() {
        return input == null ? 0 : input.bytesRead();
    }

    @Override
    public void close() {
        finished = true;
        if (input != null) {
            input.close();
        }
    }

    private Supplier<Reading> take() {
        Supplier<Reading> taken = hasNext() ? upcoming : null;
        if (taken == null) {
            throw new NoSuchElementException();
        }
        upcoming = null;
        return taken;
    }

    private @Nullable Supplier<Reading> parseNext() {
        try {
            if (input == null) {
                input = new RecordText(Uncheck.get(source), encoding);
            }
            if (format == null) {
                String beginning = input.beginning();
                format = detection.formatOf(name, beginning);
                startsWithGame = format.recognise(beginning).stream()
                        .anyMatch(start -> beginning
                                .substring(0, start)
                                .replace('\uFEFF', ' ')
                                .isBlank());
            }
            Optional<Supplier<Reading>> game = parse(format, input);
            firstSkipped = firstSkipped.isPresent() ? firstSkipped : input.firstSkipped();
            if (game.isEmpty() && count == 0) {
                throw new RecordException(Fault.NO_GAME, 0, "the file holds no game");
            }
            finished = game.isEmpty();
            return game.orElse(null);
        } catch (RecordException e) {
            finished = input == null || format == null || input.atEnd();
            return failure(e.fault());
        } catch (OutOfMemoryError e) {
            finished = true;
            return failure(RecordLimits.outOfMemory().fault());
        } catch (UncheckedIOException e) {
            finished = true;
            String reason = StorageException.reason(Objects.requireNonNull(e.getCause()));
            return failure(Fault.unreadable("file", 0, "cannot read it: " + reason));
        }
    }

    private <D> Optional<Supplier<Reading>> parse(RecordFormat<D> syntax, RecordText text) {
        return text.game(syntax::parse, syntax::declaredEncoding).map(parsed -> {
            int index = ++count;
            return () -> detection.read(name, index, syntax, parsed);
        });
    }

    private Supplier<Reading> failure(Fault fault) {
        Reading failed = Reading.failed(name, ++count, format == null ? "" : format.id(), fault);
        return () -> failed;
    }
}
