package dev.plyboard.cli.workshop;

import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.cli.board.BoardComparison;
import dev.plyboard.cli.console.Columns;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.engine.comparison.Lockstep;
import dev.plyboard.engine.exercise.Mistake;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.workshop.ClassGrader;
import dev.plyboard.engine.workshop.Counterexample;
import dev.plyboard.engine.workshop.Grade;
import dev.plyboard.engine.workshop.Status;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A student's grade, in words and as JSON. */
record GradeReport(ClassGrader.Job job, Grade grade) {

    static final String UNMARKED =
            "no mark is given on a task that only the students' folders name; give --handout or --exercise";

    String folder() {
        return job.handIn().location();
    }

    String student() {
        return job.handIn().student();
    }

    /** From 0 to 1. What could not be read has none, and nor has an answer to a task that the teacher did not choose. */
    Optional<Double> mark() {
        return Optional.of(grade.mark()).filter(mark -> job.counts() && grade.status() != Status.UNREADABLE);
    }

    String note() {
        return Stream.of(job.note(), job.handIn().note())
                .filter(note -> !note.isEmpty())
                .collect(Collectors.joining("; "));
    }

    /** The note, with the reason why work that was graded has no mark. */
    String writtenNote() {
        boolean unmarked = !job.counts() && grade.status() != Status.UNREADABLE;
        return !unmarked ? note() : note().isEmpty() ? UNMARKED : note() + "; " + UNMARKED;
    }

    /** Whether each rule of the task is right. Work that never finished has none right. */
    Map<String, Boolean> verdicts() {
        Map<String, Boolean> verdicts = new LinkedHashMap<>();
        grade.rules().forEach(rule -> verdicts.put(rule.rule(), rule.passed()));
        if (verdicts.isEmpty()) {
            job.marking().ifPresent(marking -> marking.rules().forEach(rule -> verdicts.put(rule, grade.passed())));
        }
        return verdicts;
    }

    /** All that the student should read, with nothing about anybody else. */
    String feedback() {
        return Stream.concat(Stream.of(PlainText.line(summary())), details(false, false).stream())
                .collect(Collectors.joining("\n"));
    }

    /** The first line of the message. */
    String summary() {
        return grade.message().lines().findFirst().orElse("");
    }

    List<String> mistakes() {
        return grade.mistakes().stream().map(Mistake::id).toList();
    }

    String headline() {
        String named = grade.mistakes().isEmpty() ? "" : " (" + String.join(", ", mistakes()) + ")";
        return PlainText.line((grade.passed() ? "PASS  " : "FAIL  ") + folder() + ": " + summary() + named);
    }

    /** The lines that follow the headline. */
    List<String> details(boolean colourful, boolean asTest) {
        List<String> lines =
                new ArrayList<>(PlainText.lines(grade.message()).lines().skip(1).toList());
        Columns rules = new Columns();
        grade.rules()
                .forEach(rule -> rules.row(
                        rule.passed() ? "ok" : rule.difference().isPresent() ? "WRONG" : "-",
                        rule.rule(),
                        remark(rule)));
        lines.addAll(grade.rules().isEmpty() ? List.of() : rules.wrapped());
        grade.counterexample().ifPresent(example -> {
            lines.add("");
            lines.addAll(wrap(example.question()));
            lines.addAll(wrap("yours:    " + example.yours().words()));
            lines.addAll(wrap("expected: " + example.expected().words()));
            lines.add("");
            lines.addAll(boards(example, colourful));
            if (!example.printed().isBlank()) {
                lines.add("\nOn this case your code printed:");
                lines.add(PlainText.lines(example.printed()).indent(2).stripTrailing());
            }
            if (asTest && !example.test().isEmpty()) {
                lines.add("\n" + PlainText.lines(example.test()));
            }
        });
        for (Mistake mistake : grade.mistakes()) {
            lines.add("");
            lines.addAll(wrap("This looks like a classic mistake: " + mistake.name() + ". " + mistake.advice()));
        }
        return lines;
    }

    static String remark(Lockstep.RuleVerdict rule) {
        return rule.difference()
                .map(found -> PlainText.excerpt(found.line().inWords()) + ": " + found.question() + " Yours: "
                        + found.found())
                .orElse(rule.met() ? "" : "not reached, since other rules go wrong before it");
    }

    /** The board that was given stands first, if an answer has changed its pieces. */
    private static List<String> boards(Counterexample example, boolean colourful) {
        Map<String, Scene> answers = new LinkedHashMap<>();
        answers.put("yours", example.yours().scene());
        answers.put("expected", example.expected().scene());
        boolean changed =
                answers.values().stream().anyMatch(scene -> !pieces(scene).equals(pieces(example.given())));
        return BoardComparison.draw(
                changed ? List.of(Map.of("given", example.given()), answers) : List.of(answers), colourful);
    }

    private static List<Optional<Piece>> pieces(Scene scene) {
        return scene.view().places().stream().map(Place::piece).toList();
    }

    private static List<String> wrap(String text) {
        String line = PlainText.line(text);
        return line.length() <= Columns.SCREEN
                ? List.of(line)
                : PlainText.wrap(List.of(line.split(" +")), Columns.SCREEN);
    }

    Fields fields() {
        return new Fields()
                .put("dir", folder())
                .put("student", student())
                .put("id", Optional.of(job.handIn().id()).filter(id -> !id.isEmpty()))
                .put("exercise", Optional.of(grade.exercise()).filter(id -> !id.isEmpty()))
                .put("passed", grade.passed())
                .put("status", grade.status().id())
                .put("message", grade.message())
                .put("mark", mark())
                .put("note", writtenNote())
                .putEach(
                        "rules",
                        grade.rules(),
                        rule -> new Fields()
                                .put("rule", rule.rule())
                                .put("passed", rule.passed())
                                .put("message", remark(rule)))
                .put("right", grade.right())
                .put("cases", grade.cases())
                .put("mistakes", mistakes())
                .put("counterexample", grade.counterexample().map(GradeReport::fields));
    }

    private static Fields fields(Counterexample example) {
        return new Fields()
                .put("question", example.question())
                .put("moves", example.moves())
                .put("pieces", example.pieces())
                .put("yours", example.yours().words())
                .put("expected", example.expected().words())
                .put("drawing", String.join("\n", boards(example, false)))
                .put("printed", example.printed())
                .put("test", example.test());
    }
}
