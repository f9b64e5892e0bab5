package dev.plyboard.cli.explain;

import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Place;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.report.PositionReport;
import dev.plyboard.engine.explain.Explanation;
import dev.plyboard.engine.explain.Explanation.Step;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.textbook.CheckedMove;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** An explanation in JSON: the report on the position before the move, with {@code move} and {@code steps}. */
public final class StepsReport {
    private StepsReport() {}

    public static Fields of(Explanation explanation) {
        return of(explanation, explanation.steps());
    }

    /** The same with only some of its steps. */
    static Fields of(Explanation explanation, List<Step> steps) {
        CheckedMove<?, ?> verdict = explanation.verdict();
        Fields report = verdict.violation()
                .map(broken -> PositionReport.refused(verdict.before(), verdict.typed(), broken))
                .orElseGet(() -> PositionReport.of(verdict.before()));
        return report.put("move", verdict.text()).putEach("steps", steps, StepsReport::of);
    }

    /** A board as lists of cells: {@code pieces} by side and kind, {@code marks} by mark; and the cells' texts. */
    public static Fields board(Scene scene) {
        Map<String, List<String>> pieces = new LinkedHashMap<>();
        Map<String, List<String>> marks = new LinkedHashMap<>();
        Map<String, String> texts = new LinkedHashMap<>();
        for (Place place : scene.view().places()) {
            String cell = scene.names().apply(place.cell());
            place.piece()
                    .ifPresent(piece -> add(pieces, scene.look(piece.side()).name() + " " + piece.kind(), cell));
            for (Mark mark : place.marks()) {
                add(marks, mark.name().replace('_', '-'), cell);
            }
            if (!place.text().isEmpty()) {
                texts.put(cell, place.text());
            }
        }
        return new Fields().put("pieces", pieces).put("marks", marks).put("texts", texts);
    }

    private static Fields of(Step step) {
        return new Fields()
                .put("text", step.sentence())
                .put("depth", step.depth())
                .putAll(board(step.scene()))
                .putAll(step.code().map(SourceListing::fields).orElseGet(Fields::new));
    }

    private static void add(Map<String, List<String>> lists, String key, String cell) {
        lists.computeIfAbsent(key.toLowerCase(Locale.ROOT), unused -> new ArrayList<>())
                .add(cell);
    }
}
