package dev.plyboard.cli.records;

import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.options.ViewOption;
import dev.plyboard.cli.report.PositionReport;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Replay;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.GameTree;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** What is said of one game that was replayed: to scripts, and to people. */
final class ReplayReport {
    private ReplayReport() {}

    static Fields fields(String file, Reading reading, ViewOption view, boolean legal) {
        Fields report = reading.replay()
                .map(replay -> PositionReport.of(view.ofEnd(replay)))
                .orElseGet(Fields::new);
        report.put("status", reading.status());
        reading.fault().ifPresent(fault -> report.put("error", PositionReport.error(fault)));
        report.put("file", file).put("index", reading.index());
        if (!reading.member().isEmpty()) {
            report.put("member", reading.member());
        }
        reading.replay().ifPresent(replay -> {
            Map<String, String> tags = replay.tree().tags();
            report.put("result", Optional.ofNullable(tags.get(GameTree.RESULT))).put("tags", tags);
            if (legal) {
                report.put("legal", PositionReport.legal(view.ofEnd(replay)));
            }
        });
        return report.put("warnings", reading.warnings());
    }

    /** "japanese go, 211 moves, Shusaku - Gennan, result B+2". */
    static String line(Replay<?, ?> replay) {
        Narrator<?, ?> narrator = new Narrator<>(replay.tree().game());
        Map<String, String> tags = replay.tree().tags();
        StringJoiner line = new StringJoiner(", ")
                .add(replay.tree().game().settings().variant() + " "
                        + replay.tree().game().id())
                .add(PlainText.count(replay.end().ply(), "move"));
        String players = narrator.sides().stream()
                .map(side -> PlainText.excerpt(
                        tags.getOrDefault(narrator.id(side), "").strip()))
                .filter(name -> !name.isEmpty())
                .collect(Collectors.joining(" - "));
        if (!players.isEmpty()) {
            line.add(players);
        }
        Optional<String> claimed =
                Optional.ofNullable(tags.get(GameTree.RESULT)).filter(result -> !result.isBlank());
        claimed.ifPresent(result -> line.add("result " + PlainText.excerpt(result)));
        // A count that a record claims says it all, and is not made again.
        if (claimed.isEmpty() || !replay.end().endsByCount()) {
            replay.end()
                    .result()
                    .filter(ended -> claimed.isEmpty()
                            || !ended.scores().isEmpty()
                            || narrator.sides().size() != 2)
                    .map(narrator::announce)
                    .ifPresent(line::add);
        }
        return line.toString();
    }
}
