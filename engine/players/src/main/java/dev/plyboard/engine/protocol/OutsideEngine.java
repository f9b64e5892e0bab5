package dev.plyboard.engine.protocol;

import dev.plyboard.engine.player.PlayerFailedException;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.text.PlainText;
import java.util.Map;

/** All that a {@link Driver} is handed. Plyboard alone implements this, so it may gain methods. */
public interface OutsideEngine {
    void send(String line);

    /** The next line of the engine's output, or a {@link PlayerFailedException} if it crashes or floods. */
    String receive();

    /** What the user allows the engine for a move, apart from any clock. */
    Budget budget();

    /** The engine's own options that the user has set, by name. */
    default Map<String, String> options() {
        return Map.of();
    }

    /** Sends the farewell and ends the program. The next line goes to a new run of it, which knows nothing yet. */
    default void relaunch() {
        throw new PlayerFailedException("the engine cannot be started again");
    }

    /** The failure to throw when the engine turns a command down. */
    static PlayerFailedException refusal(String command, String answer) {
        return new PlayerFailedException(
                "the engine answered '" + PlainText.excerpt(command) + "' with '" + PlainText.excerpt(answer) + "'");
    }
}
