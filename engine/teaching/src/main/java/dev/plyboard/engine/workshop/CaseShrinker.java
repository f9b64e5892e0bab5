package dev.plyboard.engine.workshop;

import dev.plyboard.engine.exercise.Exercise;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Takes pieces off a failing case for as long as it goes on failing in the same way. */
final class CaseShrinker<C extends Record, A> {
    /** Shrinking can stall where no single step helps, so it starts from several failures. */
    private static final int STARTS = 6;

    private static final int MOST_CALLS = 3000;

    private final Exercise<C, A> exercise;
    private final Function<String, CallResult> student;
    /** By a case's text, as counting them takes a drawing. */
    private final Map<String, Integer> pieces = new HashMap<>();

    /** Fewer pieces are simpler. Among equals, the text is shorter for a smaller board or a shorter game. */
    private final Comparator<TestResult<C, A>> simplestFirst = Comparator.<TestResult<C, A>>comparingInt(
                    result -> pieces.computeIfAbsent(
                            result.test().arguments(), text -> result.test().pieces()))
            .thenComparingInt(result -> result.test().arguments().length());

    private int callsLeft = MOST_CALLS;

    CaseShrinker(Exercise<C, A> exercise, Function<String, CallResult> student) {
        this.exercise = exercise;
        this.student = student;
    }

    /** The failure with the fewest pieces that can be reached from these. An exception goes before a wrong answer. */
    TestResult<C, A> least(List<TestResult<C, A>> failures) {
        List<TestResult<C, A>> thrown =
                failures.stream().filter(failure -> !failure.reply().answered()).toList();
        List<TestResult<C, A>> starts = thrown.isEmpty() ? failures : thrown;
        return starts.stream()
                .sorted(simplestFirst)
                .limit(STARTS)
                .map(this::shrink)
                .min(simplestFirst)
                .orElseThrow();
    }

    private TestResult<C, A> shrink(TestResult<C, A> start) {
        TestResult<C, A> least = start;
        Iterator<C> candidates = exercise.simpler(least.test().given()).iterator();
        while (callsLeft > 0 && candidates.hasNext()) {
            callsLeft--;
            TestResult<C, A> result = TestCase.of(candidates.next(), exercise).putTo(student);
            if (result.reply().isLast()) {
                callsLeft = 0;
            } else if (result.failed()
                    && result.reply().status() == least.reply().status()
                    && simplestFirst.compare(result, least) < 0) {
                least = result;
                candidates = exercise.simpler(least.test().given()).iterator();
            }
        }
        return least;
    }
}
