package dev.plyboard.bench.table;

import dev.plyboard.bench.workload.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Alternates the command line with the yardsticks, and prints the ratios as Markdown. {@code bench/run} starts it. */
public final class SpeedReport {
    private final Path launcher;
    private final Path yardsticks;
    private final List<String> misses = new ArrayList<>();

    private SpeedReport(Path launcher, Path yardsticks) {
        this.launcher = launcher;
        this.yardsticks = yardsticks;
    }

    /** Takes the launcher, the folder of the built yardsticks, and the number of rounds. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        SpeedReport run = new SpeedReport(Path.of(arguments[0]), Path.of(arguments[1]));
        run.printRatios(Integer.parseInt(arguments[2]));
        run.printStarts();
        run.printGameLengths();
        List<String> misses = run.misses;
        System.out.printf(
                "%nJava %s on %s cores.%n",
                Runtime.version(), Runtime.getRuntime().availableProcessors());
        System.out.println(misses.isEmpty() ? "Every target is met." : "Missed:\n  " + String.join("\n  ", misses));
        System.exit(misses.isEmpty() ? 0 : 1);
    }

    private void printRatios(int rounds) throws IOException, InterruptedException {
        System.out.println(Comparison.HEADER);
        for (Work work : Work.ALL) {
            Comparison best = round(work);
            for (int round = 1; round < rounds; round++) {
                best = best.best(round(work));
            }
            System.out.println(best.row());
            misses.addAll(best.misses());
        }
    }

    private Comparison round(Work work) throws IOException, InterruptedException {
        List<String> yardstick = new ArrayList<>(List.of(work.yardstick().split(" ")));
        yardstick.set(0, yardsticks.resolve(yardstick.get(0)).toString());
        return new Comparison(
                work,
                RunResult.of(yardstick),
                RunResult.ofTwoAtOnce(yardstick),
                RunResult.of(ours(work, 1)),
                RunResult.of(ours(work, 2)));
    }

    private List<String> ours(Work work, int threads) {
        List<String> command = new ArrayList<>(List.of(launcher.toString()));
        command.addAll(List.of((work.ours() + " --json --threads " + threads).split(" ")));
        return command;
    }

    private void printStarts() throws IOException, InterruptedException {
        System.out.println("\n" + StartUpTime.HEADER);
        for (String command : List.of("games", "show go")) {
            StartUpTime start = StartUpTime.measure(launcher, command);
            System.out.println(start.row());
            if (start.ratio() > StartUpTime.MOST_RATIO) {
                misses.add(command + " takes more than " + StartUpTime.MOST_RATIO + " times a bare start");
            }
        }
        System.out.println("\n" + StoredGamesTime.HEADER);
        for (StoredGamesTime start : StoredGamesTime.measure(launcher, yardsticks.resolve("homes"))) {
            System.out.println(start.row());
            if (start.ratio() > StoredGamesTime.MOST_RATIO) {
                misses.add(start.command() + " slows down with many saved games");
            }
        }
    }

    private void printGameLengths() {
        System.out.println("\n" + GameLengths.HEADER);
        for (GameLengths row : List.of(
                GameLengths.measure("English checkers", Workload.CHECKERS),
                GameLengths.measure("Gomoku, 26x26", Workload.GOMOKU_26_ENDLESS),
                GameLengths.measure("Go with superko, 9x9", Workload.GO_9_SUPERKO),
                GameLengths.measure("Go with superko, 19x19", Workload.GO_19_SUPERKO))) {
            System.out.println(row.row());
            if (row.grows()) {
                misses.add(row.title() + ": a move takes longer in a long game");
            }
        }
    }
}
