package dev.plyboard.engine.explain;

import dev.plyboard.api.Board;
import dev.plyboard.api.Braces;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Presentation;
import dev.plyboard.api.capability.Trace;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.explain.Explanation.Step;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.source.Excerpt;
import dev.plyboard.engine.source.PackedSources;
import dev.plyboard.engine.text.Narrator;
import java.lang.StackWalker.StackFrame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Listens to traced rules, and finds out from the call stack which of their methods is speaking. */
final class TraceRecorder<B extends Board, M extends Move> implements Trace.Listener {

    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    private final Presentation<B, M> look;
    private final B start;
    private final List<Step> steps = new ArrayList<>();
    private B shown;
    private Optional<Excerpt> named = Optional.empty();
    private long leftOut;

    TraceRecorder(Presentation<B, M> look, B start) {
        this.look = look;
        this.start = start;
        shown = start;
    }

    @Override
    @SuppressWarnings("unchecked") // The rules of a game show only its own boards.
    public void show(Board board) {
        shown = (B) board;
    }

    @Override
    public void in(Class<?> rules, String method, String code) {
        if (steps.size() < Explanation.MOST_STEPS) {
            named = PackedSources.method(rules, method).map(excerpt -> excerpt.pointingAtCode(code));
        }
    }

    @Override
    public void step(String template, Object... arguments) {
        if (steps.size() == Explanation.MOST_STEPS) {
            leftOut++;
            return;
        }
        List<StackFrame> calls = STACK.walk(all -> all.dropWhile(call -> call.getDeclaringClass() != Trace.class)
                .skip(1)
                .takeWhile(call -> call.getDeclaringClass() != Explanation.class)
                .toList());
        Map<Cell, Mark> marks = new HashMap<>();
        Map<Mark, String> meanings = new HashMap<>();
        String sentence = Braces.fill(template, Arrays.asList(arguments), (name, argument) -> {
            String[] parts = name.split(":", 2);
            markNamed(parts[0]).ifPresent(mark -> {
                cellsIn(argument).forEach(cell -> marks.merge(cell, mark, TraceRecorder::prevailing));
                if (parts.length == 2) {
                    meanings.put(mark, parts[1].strip());
                }
            });
            return new Narrator<>(look).fill(start, "{}", List.of(argument));
        });
        Optional<Excerpt> code = named.or(() -> calls.stream().findFirst().map(PackedSources::at));
        steps.add(new Step(sentence, scene(marks, meanings), code, depth(calls)));
        named = Optional.empty();
    }

    List<Step> steps() {
        List<Step> all = new ArrayList<>(steps);
        if (leftOut > 0) {
            String sentence = "The rules go on. Steps left out here: " + leftOut;
            all.add(new Step(sentence, scene(Map.of(), Map.of()), Optional.empty(), 0));
        }
        return all;
    }

    /** The view's own marks would give away what the rules have yet to find, and its counters lag behind the move. */
    private Scene scene(Map<Cell, Mark> marks, Map<Mark, String> meanings) {
        View view = look.view(shown)
                .map(place ->
                        place.withMarks(marks.containsKey(place.cell()) ? Set.of(marks.get(place.cell())) : Set.of()));
        return Scene.of(
                new View(view.surface(), view.areas(), view.places(), view.lines(), view.labels(), List.of(), meanings),
                look);
    }

    /** A cell has one mark: the focus if it is in it, and else the last that names it. */
    private static Mark prevailing(Mark earlier, Mark later) {
        return earlier == Mark.FOCUS ? earlier : later;
    }

    private static Optional<Mark> markNamed(String name) {
        return name.isEmpty()
                ? Optional.of(Mark.FOCUS)
                : Stream.of(Mark.values())
                        .filter(mark -> mark.name().equalsIgnoreCase(name))
                        .findFirst();
    }

    private static Stream<Cell> cellsIn(Object argument) {
        if (argument instanceof Collection<?> several) {
            return several.stream().flatMap(TraceRecorder::cellsIn);
        } else if (argument instanceof Cell cell) {
            return Stream.of(cell);
        }
        return argument instanceof Move move ? move.path().stream() : Stream.empty();
    }

    /** One less than the most times that any method of the game is on the stack. */
    private static int depth(List<StackFrame> calls) {
        Map<String, Integer> times = new HashMap<>();
        calls.stream()
                .filter(call -> !call.getClassName().startsWith("java."))
                .forEach(call -> times.merge(
                        call.getClassName() + call.getMethodName() + call.getDescriptor(), 1, Integer::sum));
        return times.values().stream().max(Integer::compare).orElse(1) - 1;
    }
}
