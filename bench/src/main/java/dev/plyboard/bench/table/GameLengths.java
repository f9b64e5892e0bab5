package dev.plyboard.bench.table;

import dev.plyboard.bench.workload.LongGames;
import dev.plyboard.bench.workload.Workload;
import java.util.Locale;

/** The time of a move on the readable rules, in games of the usual length and of ten times that. */
record GameLengths(String title, int usualMoves, double usualMicros, double longMicros) {
    static final String HEADER =
            "| Readable rules | Moves a game | Microseconds a move | At ten times the length | Ratio |\n"
                    + "| --- | --- | --- | --- | --- |";

    /** A cost in proportion to the history would show as a ratio of up to 10. Fuller boards account for a little. */
    private static final double MOST_GROWTH = 2;

    private static final int ROUNDS = 20;

    static GameLengths measure(String title, Workload workload) {
        LongGames<?, ?> usual = workload.games(1);
        LongGames<?, ?> longer = workload.games(10);
        double usualMicros = Double.MAX_VALUE;
        double longMicros = Double.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            usualMicros = Math.min(usualMicros, microsAMove(usual));
            longMicros = Math.min(longMicros, microsAMove(longer));
        }
        return new GameLengths(title, usual.length(), usualMicros, longMicros);
    }

    boolean grows() {
        return longMicros > MOST_GROWTH * usualMicros;
    }

    String row() {
        return String.format(
                Locale.ROOT,
                "| %s | %d | %.2f | %.2f | %.2f |",
                title,
                usualMoves,
                usualMicros,
                longMicros,
                longMicros / usualMicros);
    }

    private static double microsAMove(LongGames<?, ?> games) {
        long started = System.nanoTime();
        games.replay();
        return (System.nanoTime() - started) / 1000.0 / LongGames.MOVES;
    }
}
