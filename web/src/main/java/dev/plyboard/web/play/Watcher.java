package dev.plyboard.web.play;

import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;

/** One open connection. Telling it never waits: a slow reader skips to the latest state, which holds all the others. */
final class Watcher {
    private final Session session;
    private boolean sending;
    private @Nullable String next;

    Watcher(Session session) {
        this.session = session;
    }

    void tell(String state) {
        synchronized (this) {
            if (sending) {
                next = state;
                return;
            }
            sending = true;
        }
        send(state);
    }

    private void send(String state) {
        session.sendText(state, Callback.from(this::sent, failure -> session.disconnect()));
    }

    private void sent() {
        String state;
        synchronized (this) {
            state = next;
            next = null;
            sending = state != null;
        }
        if (state != null) {
            send(state);
        }
    }
}
