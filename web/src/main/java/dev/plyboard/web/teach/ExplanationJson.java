package dev.plyboard.web.teach;

import dev.plyboard.engine.explain.Explanation;
import dev.plyboard.engine.explain.Explanation.Step;
import dev.plyboard.engine.source.Excerpt;
import dev.plyboard.engine.textbook.CheckedMove;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.web.json.SceneJson;
import dev.plyboard.web.json.SceneJson.PlaceJson;
import dev.plyboard.web.position.Attempt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** An explanation for the page. To keep it small, the first scene and each method are sent once. */
record ExplanationJson(
        String move,
        boolean legal,
        SceneJson scene,
        List<StepJson> steps,
        List<Excerpt> methods,
        Optional<String> book) {
    /**
     * One step.
     *
     * @param places those that differ from the first scene
     * @param method an index into the methods
     */
    record StepJson(String text, int depth, List<PlaceJson> places, Optional<Integer> method, Optional<Integer> line) {}

    static ExplanationJson of(Node<?, ?> node, Attempt attempt, boolean withCode) {
        Explanation explanation = Explanation.of(() -> attempt.checkedAt(node));
        SceneJson first = SceneJson.of(explanation.steps().get(0).scene());
        Set<PlaceJson> known = Set.copyOf(first.places());
        List<Excerpt> methods = new ArrayList<>();
        List<StepJson> steps = new ArrayList<>();
        for (Step step : explanation.steps()) {
            Optional<Excerpt> code = step.code().filter(any -> withCode);
            steps.add(new StepJson(
                    step.sentence(),
                    step.depth(),
                    SceneJson.of(step.scene()).places().stream()
                            .filter(place -> !known.contains(place))
                            .toList(),
                    code.map(excerpt -> indexOf(excerpt, methods)),
                    code.map(Excerpt::line)));
        }
        CheckedMove<?, ?> verdict = explanation.verdict();
        return new ExplanationJson(
                verdict.text(),
                verdict.isLegal(),
                first,
                steps,
                methods,
                verdict.violation().map(broken -> Attempt.addressOf(broken, node.game())));
    }

    private static int indexOf(Excerpt code, List<Excerpt> methods) {
        Excerpt method = new Excerpt(code.method(), code.file(), code.firstLine(), code.lines(), code.firstLine());
        if (!methods.contains(method)) {
            methods.add(method);
        }
        return methods.indexOf(method);
    }
}
