package dev.plyboard.checkers.player.endgame;

import dev.plyboard.engine.search.SearchScores;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.zip.GZIPInputStream;

/**
 * The value of each position of an {@link EndgameIndex}, where no draw rule has begun to count. The file is gzipped, with
 * a byte for each number: 0 for a draw, else one more than the plies to the end. The side to move wins if those are odd.
 */
public final class EndgameTables {

    private final EndgameIndex index = new EndgameIndex();
    private final byte[] values;

    public EndgameTables(byte[] values) {
        if (values.length != index.size()) {
            throw new IllegalArgumentException("endgame tables have " + index.size() + " bytes, not " + values.length);
        }
        this.values = values;
    }

    /** Those that come with the game. */
    public static EndgameTables english() {
        return Packed.ENGLISH;
    }

    public boolean cover(long own, long foe, long kings, int side) {
        return index.covers(own, foe, kings, side);
    }

    /** The score of a covered position for the side to move, as {@link SearchScores} counts it. */
    public int score(long own, long foe, long kings, int side) {
        int value = own == 0 ? 1 : values[index.of(own, foe, kings, side)];
        int plies = value - 1;
        return value == 0 ? 0 : plies % 2 == 1 ? SearchScores.WIN - plies : plies - SearchScores.WIN;
    }

    /** Read when first wanted, so that the other games and variants start no later. */
    private static final class Packed {
        static final EndgameTables ENGLISH = load();

        private static EndgameTables load() {
            try (InputStream file = EndgameTables.class.getResourceAsStream("english.endgames")) {
                InputStream zipped = Objects.requireNonNull(file, "english.endgames is missing from the build");
                byte[] values = new byte[new EndgameIndex().size()];
                new DataInputStream(new GZIPInputStream(zipped, 1 << 16)).readFully(values);
                return new EndgameTables(values);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
