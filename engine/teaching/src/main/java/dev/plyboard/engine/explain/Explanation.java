package dev.plyboard.engine.explain;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Origins;
import dev.plyboard.api.Presentation;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Trace;
import dev.plyboard.api.capability.Traceable;
import dev.plyboard.engine.picture.Slide;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.source.Excerpt;
import dev.plyboard.engine.source.PackedSources;
import dev.plyboard.engine.textbook.CheckedMove;
import dev.plyboard.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** How the rules decide one move: the steps that they trace, if they do, and last the verdict. */
public record Explanation(CheckedMove<?, ?> verdict, List<Step> steps) {
    /** How many traced steps are kept. One more step counts the rest. */
    public static final int MOST_STEPS = 300;

    /**
     * One sentence, and the board that it is about.
     *
     * @param code the method that ran
     * @param depth how many times the rules had called themselves by then
     */
    public record Step(String sentence, Scene scene, Optional<Excerpt> code, int depth) {
        public Slide slide() {
            return new Slide(scene, sentence);
        }
    }

    /** Explains a typed move. It is not played. */
    public static <B extends Board, M extends Move> Explanation of(
            Node<B, M> node, Presentation<B, M> look, String typed) {
        return of(() -> CheckedMove.on(node, look, typed));
    }

    public static <B extends Board, M extends Move> Explanation of(Node<B, M> node, String typed) {
        return of(node, node.game(), typed);
    }

    /** Watches a check as it is made, and then runs the rules once more with a trace. */
    public static Explanation of(Supplier<CheckedMove<?, ?>> check) {
        DecidingLines lines = new DecidingLines(new Origins());
        CheckedMove<?, ?> verdict = lines.origins().record(check);
        List<Step> steps = new ArrayList<>(traced(verdict));
        steps.add(verdict.violation()
                .map(broken -> refusal(verdict, broken, lines))
                .orElseGet(() -> result(verdict, lines)));
        return new Explanation(verdict, List.copyOf(steps));
    }

    public Step last() {
        return steps.get(steps.size() - 1);
    }

    private static <B extends Board, M extends Move> List<Step> traced(CheckedMove<B, M> verdict) {
        Optional<Traceable<B, M>> traceable = verdict.before().game().capability(Traceable.class);
        if (traceable.isEmpty() || verdict.move().isEmpty()) {
            return List.of();
        }
        B board = verdict.before().board();
        M move = verdict.move().get();
        TraceRecorder<B, M> recorder = new TraceRecorder<>(verdict.look(), board);
        Rules<B, M> rules = traceable.get().rules(Trace.to(recorder));
        if (rules.check(board, move).isEmpty() && !verdict.before().isPartial()) {
            B after = rules.play(board, move);
            recorder.show(after);
            var unused = rules.outcome(after);
        }
        return recorder.steps();
    }

    private static Step refusal(CheckedMove<?, ?> verdict, Violation violation, DecidingLines lines) {
        Optional<Excerpt> code = lines.ofRefusal(violation, verdict.before());
        return new Step(verdict.sentence(), verdict.scene(), code, 0);
    }

    private static <B extends Board, M extends Move> Step result(CheckedMove<B, M> verdict, DecidingLines lines) {
        if (verdict.before().isPartial()) {
            String sentence = verdict.sentence() + ". What comes of it may depend on a secret, so it is not tried";
            return new Step(sentence, verdict.scene(), Optional.empty(), 0);
        }
        Node<B, M> after = verdict.after();
        MoveChanges<B, M> changes =
                new MoveChanges<>(verdict.look(), verdict.before().board(), after);
        Optional<Excerpt> code =
                lines.ofEnding(after).or(() -> PackedSources.method(after.game().rulesClass(), "play"));
        return new Step(verdict.sentence() + ". " + changes.inWords(), changes.scene(), code, 0);
    }
}
