package dev.plyboard.go.protocol;

import dev.plyboard.api.Move;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.protocol.OutsideEngine;
import dev.plyboard.engine.protocol.ReportedLines;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.go.rules.GoBoard;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Has an outside engine run {@code kata-analyze} or {@code lz-analyze} until its budget is spent, and reads its last report. */
record GtpAnalysis(OutsideEngine engine, String command) {
    static final String KATA = "kata-analyze";
    static final String LEELA = "lz-analyze";

    /** KataGo lists every move that it has tried, and long reports would soon be a flood. */
    private static final int FEWEST_LISTED = 20;
    /** A search whose visits stand still for so long has reached a limit of its own. */
    private static final long IDLE_MILLIS = 5000;

    /** The analysis, unless the engine refuses or reports no legal move. It must have been told the position. */
    Optional<Analysis<Move>> of(Node<GoBoard, Move> node, int candidates) {
        Budget budget = engine.budget();
        long millis = budget.millis().orElse(budget.nodes().isPresent() ? Long.MAX_VALUE : Budget.USUAL_MILLIS);
        long centiseconds = budget.millis().isPresent() ? Math.max(2, millis / 100) : 10;
        engine.send(command + " " + GtpWords.of(node.board().toMove()) + " " + centiseconds
                + (command.equals(KATA) ? " maxmoves " + Math.max(candidates, FEWEST_LISTED) : ""));
        String first = GtpWords.firstLineOfResponse(engine);
        if (first.startsWith("?")) {
            untilBlank("");
            return Optional.empty();
        }
        List<List<String>> infos =
                infosIn(listen(first.substring(1), millis, budget.nodes().orElse(Long.MAX_VALUE)));
        ReportedLines<GoBoard, Move> lines =
                new ReportedLines<>(node, node.game().notation());
        infos.stream()
                .sorted(Comparator.comparingDouble(info -> ReportedLines.numberAfter("order", info)))
                .limit(candidates)
                .forEach(info -> lines.add(
                        info.contains("pv")
                                ? ReportedLines.allAfter("pv", info)
                                : List.of(ReportedLines.after("move", info)),
                        ReportedLines.numberAfter("winrate", info) / (command.equals(KATA) ? 1 : 10_000),
                        (long) ReportedLines.numberAfter("visits", info)));
        return lines.analysis(visits(infos), Optional.empty());
    }

    /** The last report. Any command stops the search, and is then answered itself. */
    private String listen(String beginning, long millis, long nodes) {
        long began = System.nanoTime();
        String report = beginning;
        long visits = 0;
        for (long grew = 0; ; ) {
            String line = engine.receive();
            if (line.isBlank()) {
                return report;
            } else if (!line.startsWith("info ")) {
                continue;
            }
            report = line;
            long now = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
            long reached = visits(infosIn(report));
            grew = reached > visits ? now : grew;
            visits = reached;
            if (now >= millis
                    || visits >= nodes
                    || now - grew > IDLE_MILLIS
                    || Thread.currentThread().isInterrupted()) {
                engine.send("protocol_version");
                report = untilBlank(report);
                GtpWords.firstLineOfResponse(engine);
                return untilBlank(report);
            }
        }
    }

    /** The latest report once the response has ended. */
    private String untilBlank(String report) {
        String latest = report;
        for (String line = engine.receive(); !line.isBlank(); line = engine.receive()) {
            latest = line.startsWith("info ") ? line : latest;
        }
        return latest;
    }

    private static List<List<String>> infosIn(String report) {
        return Stream.of(report.split("\\binfo\\s"))
                .map(GtpWords::split)
                .filter(info -> info.contains("move"))
                .toList();
    }

    /** A move that mirrors another repeats that one's visits. */
    private static long visits(List<List<String>> infos) {
        return infos.stream()
                .filter(info -> !info.contains("isSymmetryOf"))
                .mapToLong(info -> (long) ReportedLines.numberAfter("visits", info))
                .sum();
    }
}
