package dev.plyboard.engine.record;

import dev.plyboard.engine.file.StorageException;
import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.record.format.RecordFormat;
import dev.plyboard.engine.record.format.RecordLimits;
import dev.plyboard.engine.record.text.RecordText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** The games of one text: a plain file, or a member of an archive. There is always at least one reading. */
final class FileGames implements AutoCloseable {

    private final String name;
    private final Unpacker.Member member;

    private final Optional<Charset> encoding;
    private final RecordDetection detection;
    private @Nullable RecordText input;
    private @Nullable RecordFormat<?> format;

    private boolean finished;
    private boolean failedToRead;
    private boolean startsWithGame;
    private boolean hasGivenOne;
    private OptionalInt firstSkipped = OptionalInt.empty();

    /** The member is opened on first use, so that a failure is a reading like any other. */
    FileGames(String name, Unpacker.Member member, Optional<Charset> encoding, RecordDetection detection) {
        this.name = name;
        this.member = member;
        this.encoding = encoding;
        this.detection = detection;
    }

    /** Whether the text has a format, so that its readings are games. */
    boolean hasFormat() {
        return format != null;
    }

    RecordText.Span span() {
        return Objects.requireNonNull(input).span();
    }

    /** Whether the bytes could not be had. */
    boolean failedToRead() {
        return failedToRead;
    }

    /** Whether the first game began the text or the extension is a format's, which tells a record from a text that quotes one. */
    boolean isRecord() {
        return detection.isExtension(Records.extension(member.unpackedName())) || startsWithGame;
    }

    /** The first line so far with text that no game keeps, such as the mail around one. */
    OptionalInt firstSkippedLine() {
        return firstSkipped;
    }

    @Override
    public void close() {
        if (input != null) {
            input.close();
        }
    }

    /** Passes the next game, which is to have this index, and is played only if the answer is asked for it. */
    @Nullable
    Supplier<Reading> next(int index) {
        Supplier<Reading> game = finished ? null : parseNext(index);
        hasGivenOne = true;
        return game == null ? null : () -> game.get().in(member.name());
    }

    private @Nullable Supplier<Reading> parseNext(int index) {
        Fault fault;
        try {
            if (input == null) {
                input = new RecordText(Uncheck.get(member.content()), encoding);
            }
            if (format == null) {
                String beginning = input.beginning();
                format = detection.formatOf(member.unpackedName(), beginning).forOneFile();
                startsWithGame = format.recognise(beginning).stream()
                        .anyMatch(start -> beginning
                                .substring(0, start)
                                .replace('\uFEFF', ' ')
                                .isBlank());
            }
            Optional<Supplier<Reading>> game = parse(format, input, index);
            firstSkipped = firstSkipped.isPresent() ? firstSkipped : input.firstSkipped();
            if (game.isEmpty() && !hasGivenOne) {
                throw new RecordException(Fault.NO_GAME, 0, "the file holds no game");
            }
            return game.orElse(null);
        } catch (RecordException e) {
            finished = input == null || format == null || input.atEnd();
            fault = e.fault();
        } catch (OutOfMemoryError e) {
            finished = true;
            fault = RecordLimits.outOfMemory().fault();
        } catch (UncheckedIOException e) {
            finished = true;
            failedToRead = true;
            fault = unreadable(Objects.requireNonNull(e.getCause()));
        }
        Reading failed = Reading.failed(name, index, format == null ? "" : format.id(), fault);
        return () -> failed;
    }

    static Fault unreadable(IOException cause) {
        return Fault.unreadable("file", 0, "cannot read it: " + StorageException.reason(cause));
    }

    private <D> Optional<Supplier<Reading>> parse(RecordFormat<D> syntax, RecordText text, int index) {
        return text.game(syntax::parse, syntax::declaredEncoding)
                .map(parsed -> () -> detection.read(name, index, syntax, parsed));
    }
}
