package dev.plyboard.api.capability;

import dev.plyboard.api.Capability;
import java.util.Optional;

/**
 * Says that engines of the Universal Chess Interface know this game. Its position text must be their FEN, and its
 * notation must read and write their moves, as a {@link dev.plyboard.api.grid.FenGame}'s does.
 *
 * <pre>{@code
 * public class Shatranj extends FenGame<Kind> implements Uci { ... }
 * }</pre>
 */
public interface Uci extends Capability {
    /** What an engine of many games calls this one in {@code UCI_Variant}, if that is not its id. */
    default Optional<String> uciVariant() {
        return Optional.empty();
    }
}
