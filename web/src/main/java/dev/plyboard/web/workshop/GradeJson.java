package dev.plyboard.web.workshop;

import dev.plyboard.engine.comparison.Difference;
import dev.plyboard.engine.comparison.Lockstep;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.workshop.Counterexample;
import dev.plyboard.engine.workshop.Grade;
import dev.plyboard.web.position.SceneJson;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A grade for the page. */
record GradeJson(
        String status,
        String message,
        double mark,
        List<LineMark> lines,
        List<RuleJson> rules,
        List<MistakeJson> mistakes,
        Optional<CounterexampleJson> counterexample) {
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

    record MistakeJson(String name, String advice) {}

    record AnswerJson(String words, SceneJson scene) {
        static AnswerJson of(Counterexample.Answer answer) {
            return new AnswerJson(answer.words(), SceneJson.of(answer.scene()));
        }
    }

    record CounterexampleJson(
            String question,
            List<String> moves,
            SceneJson given,
            AnswerJson yours,
            AnswerJson expected,
            String printed) {
        static CounterexampleJson of(Counterexample example) {
            return new CounterexampleJson(
                    example.question(),
                    example.moves(),
                    SceneJson.of(example.given()),
                    AnswerJson.of(example.yours()),
                    AnswerJson.of(example.expected()),
                    example.printed());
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
                grade.mistakes().stream()
                        .map(mistake -> new MistakeJson(mistake.name(), mistake.advice()))
                        .toList(),
                grade.counterexample().map(CounterexampleJson::of));
    }
}
