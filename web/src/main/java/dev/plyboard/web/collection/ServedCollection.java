package dev.plyboard.web.collection;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.collection.FoundGame;
import dev.plyboard.engine.collection.GameCollection;
import dev.plyboard.engine.collection.RecordFile;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.text.Blame;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.NotFoundResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** One collection of the server, whose index is brought up to date in the background while it is searched. */
public final class ServedCollection {
    /** Most updates find nothing to do, and are over before this. */
    private static final Duration PATIENCE = Duration.ofMillis(800);

    /**
     * What the page says of a collection.
     *
     * @param indexed the share that has been read, while it is being indexed
     * @param faulty how many games are searched in part, or not at all
     */
    record Standing(
            String id,
            String name,
            boolean uploaded,
            @Nullable Double indexed,
            int faulty) {}

    final String id;
    final String name;
    final Path root;
    final Request request;
    final GameCollection games;
    final boolean uploaded;

    private final ExecutorService indexer;
    private @Nullable Future<GameCollection.State> update;
    private volatile double indexed;

    ServedCollection(
            String id,
            String name,
            Path root,
            Request request,
            GameCollection games,
            boolean uploaded,
            ExecutorService indexer) {
        this.id = id;
        this.name = name;
        this.root = root;
        this.request = request;
        this.games = games;
        this.uploaded = uploaded;
        this.indexer = indexer;
    }

    /** How far the index has come. With {@code anew}, the files are looked at again unless that is under way. */
    Standing standing(boolean anew) {
        try {
            int faulty =
                    update(anew).get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS).faulty();
            return new Standing(id, name, uploaded, null, faulty);
        } catch (TimeoutException underWay) {
            return new Standing(id, name, uploaded, indexed, 0);
        } catch (ExecutionException e) {
            String why = e.getCause() instanceof BadInputException refusal ? refusal.getMessage() : Blame.describe(e);
            throw new BadInputException(name + " cannot be searched: " + why, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** One game, by the name of its {@link #fileOf file} and its index there. */
    FoundGame find(String file, int index) {
        standing(false);
        return games.get(one -> fileOf(one).equals(file), index)
                .orElseThrow(() -> new NotFoundResponse("that game is no longer in " + name));
    }

    /** The same game, read from its file. One of the host's may still be under way, and then keeps its secrets. */
    public Reading read(String file, int index) {
        FoundGame found = find(file, index);
        try (Readings readings = games.read(found.file())) {
            Reading game = found.in(readings).from(file.isEmpty() ? name : file);
            if (!uploaded
                    && game.replay()
                            .filter(replay -> replay.end().keepsSecrets())
                            .isPresent()) {
                throw new ForbiddenResponse("a game with secrets can be opened once it is over");
            }
            return game;
        }
    }

    /** A file's path within the collection, which tells nothing of the host's other folders. */
    String fileOf(RecordFile file) {
        return root.relativize(file.path()).toString();
    }

    private synchronized Future<GameCollection.State> update(boolean anew) {
        if (update == null || (anew && update.isDone())) {
            indexed = 0;
            update = indexer.submit(() -> games.update(share -> {
                indexed = share;
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException();
                }
            }));
        }
        return update;
    }
}
