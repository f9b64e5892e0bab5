package dev.plyboard.engine.collection;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.sql.SQLException;
import java.util.Arrays;

/**
 * Which games pass through each position. A row for each of millions would be slow to write, so the games of a batch
 * share one row for each bucket of hashes. The top 12 bits of a hash are its bucket, and a posting is
 *
 * <pre>
 * | 32 more bits of the hash | 15: the game within its batch | 17: the moves before |
 * </pre>
 *
 * So among 15 million positions, one search in a million finds a game that does not belong.
 */
final class PositionBatch {
    static final int MOST_GAMES = 1 << 15;

    private static final int BUCKET_BITS = 12;
    private static final int PLY_BITS = 17;
    private static final int MOST_POSTINGS = 2 << 20;

    /** Is told of one time that a game reached a position, in the order of games and moves. */
    interface Visit {
        void at(int game, int ply);
    }

    private final int firstGame;
    private final long[][] buckets = new long[1 << BUCKET_BITS][0];
    private final int[] sizes = new int[1 << BUCKET_BITS];
    private int count;

    /** A batch whose games have ids from this one on. */
    PositionBatch(int firstGame) {
        this.firstGame = firstGame;
    }

    int firstGame() {
        return firstGame;
    }

    void add(long hash, int game, int ply) {
        int bucket = bucketOf(hash);
        if (sizes[bucket] == buckets[bucket].length) {
            buckets[bucket] = Arrays.copyOf(buckets[bucket], 8 + sizes[bucket] * 3 / 2);
        }
        buckets[bucket][sizes[bucket]++] = (hash << 32) | ((long) (game - firstGame) << PLY_BITS) | ply;
        count++;
    }

    boolean isFull() {
        return count >= MOST_POSTINGS;
    }

    void write(IndexDatabase database, int lastGame) throws SQLException {
        database.update("INSERT INTO batches VALUES (?, ?)", firstGame, lastGame);
        for (int bucket = 0; bucket < buckets.length; bucket++) {
            if (sizes[bucket] > 0) {
                ByteBuffer bytes = ByteBuffer.allocate(sizes[bucket] * Long.BYTES);
                bytes.asLongBuffer().put(buckets[bucket], 0, sizes[bucket]);
                database.update("INSERT INTO positions VALUES (?, ?, ?)", bucket, firstGame, bytes.array());
            }
        }
    }

    /** Games that have left the index may be among those visited. */
    static void find(IndexDatabase database, long hash, Visit visit) throws SQLException {
        IndexDatabase.Row each = row -> {
            int first = row.getInt(1);
            LongBuffer postings = ByteBuffer.wrap(row.getBytes(2)).asLongBuffer();
            while (postings.hasRemaining()) {
                long posting = postings.get();
                if ((int) (posting >>> 32) == (int) hash) {
                    visit.at(first + ((int) posting >>> PLY_BITS), (int) posting & ((1 << PLY_BITS) - 1));
                }
            }
        };
        database.query("SELECT batch, postings FROM positions WHERE bucket = ? ORDER BY batch", each, bucketOf(hash));
    }

    /** Frees the batches that have no game left. */
    static void sweep(IndexDatabase database) throws SQLException {
        String empty = "FROM batches WHERE NOT EXISTS (SELECT 1 FROM games WHERE id BETWEEN first AND last)";
        if (database.number("SELECT count(*) " + empty) > 0) {
            database.update("DELETE FROM positions WHERE batch IN (SELECT first " + empty + ")");
            database.update("DELETE " + empty);
        }
    }

    private static int bucketOf(long hash) {
        return (int) (hash >>> (Long.SIZE - BUCKET_BITS));
    }
}
