package dev.plyboard.web.play;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import dev.plyboard.web.http.Limits;
import io.javalin.http.TooManyRequestsResponse;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;

/** Who is watching which game. */
@Singleton
final class Audience {
    private final Limits limits;
    private final SetMultimap<String, Watcher> watchers = HashMultimap.create();

    @Inject
    Audience(Limits limits) {
        this.limits = limits;
    }

    synchronized void requireRoom(String game) {
        if (watchers.size() >= limits.watchers()) {
            throw new TooManyRequestsResponse("the server keeps at most " + limits.watchers() + " connections open");
        } else if (watchers.get(game).size() >= limits.watchersOfOneGame()) {
            throw new TooManyRequestsResponse(
                    "at most " + limits.watchersOfOneGame() + " connections may watch one game");
        }
    }

    synchronized void admit(String game, Watcher watcher) {
        requireRoom(game);
        watchers.put(game, watcher);
    }

    synchronized void dismiss(String game, Watcher watcher) {
        watchers.remove(game, watcher);
    }

    void tell(String game, String state) {
        watching(game).forEach(watcher -> watcher.tell(state));
    }

    private synchronized List<Watcher> watching(String game) {
        return List.copyOf(watchers.get(game));
    }
}
