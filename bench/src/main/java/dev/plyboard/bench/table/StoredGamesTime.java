package dev.plyboard.bench.table;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** How long a command takes with one saved game and with very many, all unfinished. Each is the median of alternating runs. */
record StoredGamesTime(String command, double fewMillis, double manyMillis) {

    static final String HEADER = "| Command | With one game, ms | With 10,000 | Ratio |\n| --- | --- | --- | --- |";
    static final int MOST_RATIO = 2;

    private static final int MANY = 10_000;
    private static final int RUNS = 7;
    private static final String MOVES = "D4 Q16 Q4 D16 C14 F17 R14 O17 K10 C6 F3 R6 O3 K16 K4 D10 Q10 C12 R12 K12";

    static List<StoredGamesTime> measure(Path launcher, Path scratch) throws IOException, InterruptedException {
        Path few = homeWith(1, launcher, scratch.resolve("few"));
        Path many = homeWith(MANY, launcher, scratch.resolve("many"));
        List<StoredGamesTime> times = new ArrayList<>();
        for (String command : List.of("play --list", "play --resume", "serve --port 0")) {
            double[][] millis = new double[2][RUNS];
            for (int run = 0; run < RUNS; run++) {
                millis[0][run] = millisOf(launcher, few, List.of(command.split(" ")));
                millis[1][run] = millisOf(launcher, many, List.of(command.split(" ")));
            }
            times.add(new StoredGamesTime(command, StartUpTime.median(millis[0]), StartUpTime.median(millis[1])));
        }
        return times;
    }

    double ratio() {
        return manyMillis / fewMillis;
    }

    String row() {
        return String.format(Locale.ROOT, "| `%s` | %.0f | %.0f | %.1f |", command, fewMillis, manyMillis, ratio());
    }

    private static Path homeWith(int games, Path launcher, Path home) throws IOException, InterruptedException {
        millisOf(launcher, home, List.of("play", "go", "--moves", MOVES));
        Path saved;
        try (Stream<Path> files = Files.list(home.resolve("games"))) {
            saved = files.findFirst().orElseThrow();
        }
        Path served = Files.createDirectories(home.resolve("browser/games"));
        for (int copy = 1; copy < games; copy++) {
            Files.copy(saved, saved.resolveSibling(copy + ".plyboard"));
            Files.copy(saved, served.resolve(copy + ".plyboard"));
        }
        return home;
    }

    /** Until the command ends for want of input, or the server says where it is. */
    private static double millisOf(Path launcher, Path home, List<String> arguments)
            throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(launcher.toString()).redirectError(Redirect.INHERIT);
        builder.command().addAll(arguments);
        builder.environment().put("PLYBOARD_HOME", home.toString());
        long started = System.nanoTime();
        Process process = builder.start();
        process.getOutputStream().close();
        long said = arguments.contains("serve")
                ? process.getInputStream().readNBytes(1).length
                : process.getInputStream().transferTo(OutputStream.nullOutputStream());
        double millis = (System.nanoTime() - started) / 1e6;
        process.destroyForcibly().waitFor();
        if (said == 0) {
            throw new IOException(String.join(" ", arguments) + " failed");
        }
        return millis;
    }
}
