package dev.plyboard.web.room;

import jakarta.inject.Singleton;

/** The token of whoever started the server, new at each start. It lists and deletes saved games, and runs code in the workshop. */
@Singleton
public final class HostKey {
    private final String text = Secret.create();

    public String text() {
        return text;
    }

    public boolean is(String token) {
        return Secret.opens(token, Secret.lock(text));
    }
}
