package dev.plyboard.engine.explain;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Trace;
import dev.plyboard.api.capability.Traceable;
import dev.plyboard.engine.picture.Slide;
import dev.plyboard.engine.rulebook.Book;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.source.Excerpt;
import dev.plyboard.engine.source.PackedSources;
import dev.plyboard.engine.textbook.CheckedMove;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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

    /** Runs the rules once more with a trace. The move is not played. */
    public static <B extends Board, M extends Move> Explanation of(CheckedMove<B, M> verdict) {
        List<Step> steps = new ArrayList<>(traced(verdict));
        steps.add(verdict.violation().map(broken -> refusal(verdict, broken)).orElseGet(() -> result(verdict)));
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

    private static Step refusal(CheckedMove<?, ?> verdict, Violation violation) {
        Optional<Excerpt> code =
                Book.enforcing(violation.rule(), verdict.before().game());
        return new Step(verdict.sentence(), verdict.scene(), code, 0);
    }

    private static <B extends Board, M extends Move> Step result(CheckedMove<B, M> verdict) {
        if (verdict.before().isPartial()) {
            String sentence = verdict.sentence() + ". What comes of it may depend on a secret, so it is not tried";
            return new Step(sentence, verdict.scene(), Optional.empty(), 0);
        }
        MoveChanges<B, M> changes =
                new MoveChanges<>(verdict.look(), verdict.before().board(), verdict.after());
        Optional<Excerpt> code =
                new PackedSources().method(verdict.before().game().rulesClass(), "play");
        return new Step(verdict.sentence() + ". " + changes.inWords(), changes.scene(), code, 0);
    }
}
