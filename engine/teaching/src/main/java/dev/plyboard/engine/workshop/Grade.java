package dev.plyboard.engine.workshop;

import dev.plyboard.engine.comparison.Lockstep;
import dev.plyboard.engine.exercise.Mistake;
import java.util.List;
import java.util.Optional;

/**
 * The verdict on one submission.
 *
 * @param exercise its id, or empty if that is unknown
 * @param message what happened, with no capital or full stop; a compiler's errors follow on further lines
 * @param right how many of the cases were answered rightly
 * @param rules the verdict on each rule of an assigned game; none for an exercise, or for a submission that never finished
 * @param mistakes the classic mistakes that its answers are like
 */
public record Grade(
        String exercise,
        Status status,
        String message,
        int right,
        int cases,
        List<Lockstep.RuleVerdict> rules,
        List<Mistake> mistakes,
        Optional<Counterexample> counterexample) {

    public boolean passed() {
        return status == Status.PASSED;
    }

    /** From 0 to 1: the share of the rules that are right. An exercise is one rule. */
    public double mark() {
        return rules.isEmpty()
                ? (passed() ? 1 : 0)
                : (double) rules.stream().filter(Lockstep.RuleVerdict::passed).count() / rules.size();
    }

    /** The grade of a submission that got no case right, since it never ran or was stopped. */
    static Grade without(Marking marking, Status status, String message) {
        return new Grade(marking.id(), status, message, 0, marking.cases(), List.of(), List.of(), Optional.empty());
    }

    static Grade unreadable(String exercise, String message) {
        return new Grade(exercise, Status.UNREADABLE, message, 0, 0, List.of(), List.of(), Optional.empty());
    }
}
