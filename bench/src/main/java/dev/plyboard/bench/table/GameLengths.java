package dev.plyboard.bench.table;

import dev.plyboard.bench.workload.LongGames;
import dev.plyboard.bench.workload.Workload;
import java.util.Locale;

/**
 * The time of a move on the readable rules, in games of the usual length and of ten times that. A long game also has
 * fuller boards, so it is timed once more in pieces of the usual length: the same positions, with short histories.
 */
record GameLengths(String title, int usualMoves, double usualMicros, double longMicros, double cutMicros) {
    static final String HEADER = "| Readable rules | Moves a game | Microseconds a move | At ten times the length"
            + " | The same positions in short games | Long / short |\n| --- | --- | --- | --- | --- | --- |";

    /** A cost in proportion to the history would show as a ratio of up to 10. */
    private static final double MOST_GROWTH = 1.5;

    private static final int ROUNDS = 20;

    static GameLengths measure(String title, Workload workload) {
        LongGames<?, ?> usual = workload.games(1);
        LongGames<?, ?> longer = workload.games(10);
        LongGames<?, ?> cut = longer.cutEvery(usual.length());
        double usualMicros = Double.MAX_VALUE;
        double longMicros = Double.MAX_VALUE;
        double cutMicros = Double.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            usualMicros = Math.min(usualMicros, microsAMove(usual));
            longMicros = Math.min(longMicros, microsAMove(longer));
            cutMicros = Math.min(cutMicros, microsAMove(cut));
        }
        return new GameLengths(title, usual.length(), usualMicros, longMicros, cutMicros);
    }

    boolean grows() {
        return longMicros > MOST_GROWTH * cutMicros;
    }

    String row() {
        return String.format(
                Locale.ROOT,
                "| %s | %d | %.2f | %.2f | %.2f | %.2f |",
                title,
                usualMoves,
                usualMicros,
                longMicros,
                cutMicros,
                longMicros / cutMicros);
    }

    private static double microsAMove(LongGames<?, ?> games) {
        long started = System.nanoTime();
        games.replay();
        return (System.nanoTime() - started) / 1000.0 / LongGames.MOVES;
    }
}
