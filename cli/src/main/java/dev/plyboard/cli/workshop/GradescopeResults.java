package dev.plyboard.cli.workshop;

import dev.plyboard.cli.console.Fields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One student's grade as the results.json of a Gradescope autograder: 100 points, shared evenly by a test for each rule. */
final class GradescopeResults {

    private static final double POINTS = 100;

    private GradescopeResults() {}

    static String of(GradeReport graded) {
        Map<String, Boolean> verdicts = graded.verdicts();
        Map<String, String> remarks = new HashMap<>();
        graded.grade().rules().forEach(rule -> remarks.put(rule.rule(), GradeReport.remark(rule)));
        List<Fields> tests = new ArrayList<>();
        verdicts.forEach((rule, passed) -> tests.add(new Fields()
                .put("name", rule)
                .put("score", passed ? points(1.0 / verdicts.size()) : 0)
                .put("max_score", points(1.0 / verdicts.size()))
                .put("status", passed ? "passed" : "failed")
                .put("output", remarks.getOrDefault(rule, graded.summary()))));
        return new Fields()
                        .put("score", points(graded.mark().orElse(0.0)))
                        .put("output", graded.feedback())
                        .put("tests", tests)
                        .line()
                + "\n";
    }

    private static double points(double share) {
        return Math.round(100 * POINTS * share) / 100.0;
    }
}
