package dev.plyboard.bench.table;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** How long a short command takes, beside a JVM that starts and does nothing. Each is the median of alternating runs. */
record StartUpTime(String command, double bareMillis, double millis) {
    static final String HEADER = "| Command | Milliseconds | A bare JVM | Ratio |\n| --- | --- | --- | --- |";
    static final int MOST_RATIO = 6;

    private static final int RUNS = 21;

    static StartUpTime measure(Path launcher, String command) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder ours = new ProcessBuilder(launcher.toString());
        ours.command().addAll(List.of(command.split(" ")));
        double[] bare = new double[RUNS];
        double[] full = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            bare[run] = millisOf(new ProcessBuilder(java, "--version"));
            full[run] = millisOf(ours);
        }
        return new StartUpTime(command, median(bare), median(full));
    }

    double ratio() {
        return millis / bareMillis;
    }

    String row() {
        return String.format(Locale.ROOT, "| `%s` | %.0f | %.0f | %.1f |", command, millis, bareMillis, ratio());
    }

    private static double millisOf(ProcessBuilder program) throws IOException, InterruptedException {
        program.redirectOutput(Redirect.DISCARD).redirectError(Redirect.INHERIT);
        long started = System.nanoTime();
        if (program.start().waitFor() != 0) {
            throw new IOException(String.join(" ", program.command()) + " failed");
        }
        return (System.nanoTime() - started) / 1e6;
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
