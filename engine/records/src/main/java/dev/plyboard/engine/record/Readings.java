package dev.plyboard.engine.record;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.record.text.RecordText;
import dev.plyboard.engine.text.PlainText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The games of one file, each read when it is asked for. An archive is one file, whose games are counted through all its
 * members. There is always at least one reading.
 */
public final class Readings implements Iterator<Reading>, AutoCloseable {

    private final String name;
    private final Unpacker unpacker;
    private final Catalogue catalogue;
    private final Request request;
    private final PluginWatch watch;
    private final List<String> passedOver = new ArrayList<>();

    private @Nullable FileGames games;
    private @Nullable Supplier<Reading> upcoming;
    private boolean isRefused;
    private Optional<String> wanted = Optional.empty();
    private OptionalInt firstSkipped = OptionalInt.empty();
    private boolean finished;
    private int count;

    Readings(String name, Unpacker unpacker, Catalogue catalogue, Request request, PluginWatch watch) {
        this.name = name;
        this.unpacker = unpacker;
        this.catalogue = catalogue;
        this.request = request;
        this.watch = watch;
        request.game().ifPresent(catalogue::get);
    }

    @Override
    public boolean hasNext() {
        reachGame();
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
            if (count + 1 == index || finished || (games != null && !games.hasFormat() && !unpacker.isPacked())) {
                return next();
            }
            take();
        }
        throw new BadInputException(
                name + " holds " + PlainText.count(count, "game") + ", so there is no game " + index);
    }

    /** Goes on at a later member of an archive, whose first game is known to have this index, without reading others. */
    public void jumpTo(String member, int firstIndex) {
        if (firstIndex > count + 1) {
            closeMember();
            wanted = Optional.of(member);
            count = firstIndex - 1;
        }
    }

    /** Whether a file that merely lies in a folder is meant as a record: it has such an extension, or starts with a game. */
    public boolean isRecord() {
        if (hasNext() && games != null) {
            return games.isRecord();
        }
        String extension = Records.extension(Unpacker.withoutGz(name));
        return isRefused
                && (Unpacker.EXTENSIONS.contains(extension)
                        || new RecordDetection(catalogue, request, watch).isExtension(extension));
    }

    /** Whether the file is an archive, or is compressed. */
    public boolean isPacked() {
        reachGame();
        return unpacker.isPacked();
    }

    /** The members of an archive so far that are no records. */
    public List<String> passedOver() {
        return passedOver;
    }

    /** The first line so far with text that no game keeps, such as the mail around one. */
    public OptionalInt firstSkippedLine() {
        return firstSkipped.isPresent() || games == null ? firstSkipped : games.firstSkippedLine();
    }

    /** Where in its text the game lies that was just taken. */
    public RecordText.Span span() {
        return Objects.requireNonNull(games).span();
    }

    /** How much of the file has been read, to show progress. */
    public long bytesRead() {
        return unpacker.bytesRead();
    }

    @Override
    public void close() {
        finished = true;
        closeMember();
        unpacker.close();
    }

    private Supplier<Reading> take() {
        Supplier<Reading> taken = hasNext() ? upcoming : null;
        if (taken == null) {
            throw new NoSuchElementException();
        }
        upcoming = null;
        count++;
        return taken;
    }

    private void reachGame() {
        while (upcoming == null && !finished) {
            upcoming = games == null ? null : games.next(count + 1);
            if (upcoming == null) {
                openNextMember();
            }
        }
    }

    private void openNextMember() {
        boolean told = games != null && games.failedToRead();
        closeMember();
        try {
            Optional<Unpacker.Member> next = unpacker.next();
            finished = next.isEmpty();
            next.filter(member -> wanted.orElse(member.name()).equals(member.name()))
                    .ifPresent(this::open);
            if (finished && count == 0) {
                endWith(Fault.unreadable(Fault.NO_GAME, 0, "the archive holds no record"));
            }
        } catch (RecordException e) {
            endWith(e.fault());
        } catch (IOException e) {
            finished = true;
            if (!told) {
                endWith(FileGames.unreadable(e));
            }
        }
    }

    private void endWith(Fault fault) {
        Reading failed = Reading.failed(name, count + 1, "", fault);
        upcoming = () -> failed;
        isRefused = !fault.rule().equals(Fault.NO_GAME);
        finished = true;
    }

    private void open(Unpacker.Member member) {
        wanted = Optional.empty();
        FileGames opened =
                new FileGames(name, member, request.encoding(), new RecordDetection(catalogue, request, watch));
        Supplier<Reading> first = opened.next(count + 1);
        if (member.name().isEmpty() || opened.isRecord() || opened.failedToRead()) {
            games = opened;
            upcoming = first;
        } else {
            passedOver.add(member.name());
            opened.close();
        }
    }

    private void closeMember() {
        if (games != null) {
            firstSkipped = firstSkippedLine();
            games.close();
            games = null;
            upcoming = null;
        }
    }
}
