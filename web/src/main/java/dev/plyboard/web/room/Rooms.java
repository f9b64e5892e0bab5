package dev.plyboard.web.room;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.file.OutputFiles;
import dev.plyboard.engine.file.StorageException;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.storage.Autosave;
import dev.plyboard.engine.storage.SavedGame;
import dev.plyboard.engine.storage.SavedGames;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.web.http.Limits;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.HttpResponseException;
import io.javalin.http.InternalServerErrorResponse;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.TooManyRequestsResponse;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Every game and record. The disk holds the truth, and memory only the rooms that were used last, so a change that
 * cannot be saved is undone by forgetting its room.
 */
@Singleton
public final class Rooms {
    /** Apart from the terminal's games, or "play --resume" would sit down at somebody's seat. */
    static final String FOLDER = "browser";

    private static final Logger LOG = LoggerFactory.getLogger(Rooms.class);

    /** A room is weighed by its nodes with their index, and by the bytes of its file, which count its comments. */
    private static final int NODE_BYTES = 800;

    private static final int ROOM_BYTES = 20_000;

    private final Catalogue catalogue;
    private final SavedGames saved;
    private final OutputFiles files;
    private final ReadBackCheck readBack;
    private final Limits limits;
    private final AtomicInteger count;
    private final Interner<Lock> locks = Interners.newWeakInterner();
    private final Cache<String, Room<?, ?>> recent;

    private record Lock(String id) {}

    @Inject
    Rooms(Catalogue catalogue, DataFolder data, Records records, Clock clock, Limits limits) {
        saved = new SavedGames(new DataFolder(data.resolve(FOLDER)), records, clock);
        files = new OutputFiles(data, clock, LOG::error);
        this.catalogue = catalogue;
        readBack = new ReadBackCheck(records);
        this.limits = limits;
        count = new AtomicInteger(saved.count());
        recent = CacheBuilder.newBuilder()
                .concurrencyLevel(1)
                .maximumWeight(Runtime.getRuntime().maxMemory() * 2 / 5)
                .<String, Room<?, ?>>weigher((id, room) -> ROOM_BYTES
                        + NODE_BYTES * Room.size(room.tree())
                        + (int) room.autosaveIn(saved).file().toFile().length())
                .build();
    }

    /** Saves a new room. */
    public void add(Room<?, ?> room) {
        try {
            if (count.incrementAndGet() > limits.games()) {
                throw new TooManyRequestsResponse(
                        "the server keeps at most " + limits.games() + " games; delete some first");
            }
            save(room);
        } catch (RuntimeException refused) {
            count.decrementAndGet();
            throw refused;
        }
    }

    /** Works on a room while nobody else does. Other rooms are not held up. */
    public <T> T visit(String id, Function<Room<?, ?>, T> visitor) {
        Lock lock = locks.intern(new Lock(id));
        synchronized (lock) {
            Room<?, ?> room = recent.getIfPresent(id);
            if (room == null) {
                room = load(id);
                recent.put(id, room);
            }
            try {
                return visitor.apply(room);
            } catch (HttpResponseException | BadInputException beforeAnyChange) {
                throw beforeAnyChange;
            } catch (RuntimeException | Error halfWay) {
                recent.invalidate(id);
                throw halfWay;
            }
        }
    }

    /** Puts the room that is being visited on the disk. If that fails, it is again as it was last saved. */
    public void save(Room<?, ?> room) {
        recent.invalidate(room.id());
        room.outdateIndex();
        if (room.is(Room.RECORD)) {
            room.requireReadable(readBack);
        } else if (Room.size(room.tree()) > limits.nodes() + (room.current().isOver() ? 1 : 0)) {
            throw new ContentTooLargeResponse(
                    "a game may hold at most " + limits.nodes() + " moves, variations included");
        }
        Autosave<?, ?> autosave = room.autosaveIn(saved);
        Path home = autosave.file();

        try {
            room.saveIn(saved);
        } catch (RecordException pastLimit) {
            throw new ContentTooLargeResponse(pastLimit.fault().message());
        }
        if (autosave.file().equals(home)) {
            recent.put(room.id(), room);
        } else {
            reclaim(home, autosave.file());
        }
    }

    public void forgetAll() {
        recent.invalidateAll();
    }

    public boolean exists(String id) {
        return find(id).isPresent();
    }

    /** Deletes the room that is being visited. */
    void delete(Room<?, ?> room) {
        saved.delete(find(room.id()).orElseThrow(Rooms::noSuchGame));
        recent.invalidate(room.id());
        count.decrementAndGet();
    }

    Optional<SavedGame> find(String id) {
        return Secret.isWellFormed(id) ? saved.find(id) : Optional.empty();
    }

    Stream<SavedGame> latestFirst() {
        return saved.list().filter(game -> Secret.isWellFormed(game.id()));
    }

    private Room<?, ?> load(String id) {
        if (!Secret.isWellFormed(id) || !saved.has(id)) {
            throw noSuchGame();
        }
        SavedGame game = saved.find(id).orElseThrow(() -> unreadable(id, "it names no game"));
        try {
            Autosave<?, ?> autosave = saved.resume(game);
            autosave.damage().ifPresent(damage -> LOG.error("{}: {}", game.file(), PlainText.line(damage)));
            return Room.resumed(id, autosave);
        } catch (BadInputException quotesTheFile) {
            throw catalogue.find(game.game()).filter(Room::isConfidential).isPresent()
                    ? unreadable(id, String.valueOf(quotesTheFile.getMessage()))
                    : quotesTheFile;
        }
    }

    private static InternalServerErrorResponse unreadable(String id, String why) {
        LOG.error("the file of the game {} is damaged, and nothing of it can be read: {}", id, PlainText.line(why));
        return new InternalServerErrorResponse(
                "the saved game is damaged, and nothing of it can be read; its file is kept as it is");
    }

    /** A file that is damaged, or that another wrote to, is kept among the backups, so that the game's links work on. */
    private void reclaim(Path home, Path fresh) {
        try {
            byte[] game = Files.readAllBytes(fresh);
            Files.delete(fresh);
            files.write(home, game);
        } catch (IOException e) {
            throw new StorageException(home, e);
        }
    }

    private static NotFoundResponse noSuchGame() {
        return new NotFoundResponse("there is no such game on this server");
    }
}
