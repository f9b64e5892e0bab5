package dev.plyboard.web.room;

import dev.plyboard.web.http.Requests;
import io.javalin.http.Context;
import jakarta.inject.Singleton;

/** The token of whoever started the server, new at each start. It lists and deletes saved games, and runs code in the workshop. */
@Singleton
public final class HostKey {
    private final String text = Secret.create();

    public String text() {
        return text;
    }

    public boolean isShownIn(Context request) {
        return Secret.opens(Requests.token(request), Secret.lock(text));
    }
}
