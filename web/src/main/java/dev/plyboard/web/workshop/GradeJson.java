package dev.plyboard.web.workshop;

import com.fasterxml.jackson.annotation.JsonIncludeProperties;
import dev.plyboard.engine.comparison.Difference;
import dev.plyboard.engine.comparison.Lockstep;
import dev.plyboard.engine.exercise.Mistake;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.workshop.Counterexample;
import dev.plyboard.engine.workshop.Grade;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A grade for the page. It has only the named fields of a mistake, whose edits quote the model solution. */
record GradeJson(
        String status,
        String message,
        double mark,
        List<LineMark> lines,
        List<RuleJson> rules,
        @JsonIncludeProperties({"name", "advice"}) List<Mistake> mistakes,

        @JsonIncludeProperties({"question", "moves", "given", "yours", "expected", "printed"})
        Optional<Counterexample> counterexample) {
    /** A rule that is neither passed nor has a message was not reached. */
    record RuleJson(String rule, boolean passed, Optional<String> message) {
        static RuleJson of(Lockstep.RuleVerdict verdict) {
            return new RuleJson(
                    verdict.rule(),
                    verdict.passed(),
                    verdict.difference()
                            .map(found -> PlainText.excerpt(found.line().inWords()) + ": " + found.question()
                                    + " Yours: " + found.found() + ". Expected: " + found.wanted()));
        }
    }

    static GradeJson of(Grade grade, String fileName) {
        Stream<String> found = grade.rules().stream()
                .flatMap(rule -> rule.difference().stream())
                .map(Difference::found);
        return new GradeJson(
                grade.status().id(),
                grade.message(),
                grade.mark(),
                LineMark.in(Stream.concat(Stream.of(grade.message()), found), fileName),
                grade.rules().stream().map(RuleJson::of).toList(),
                grade.mistakes(),
                grade.counterexample());
    }
}
