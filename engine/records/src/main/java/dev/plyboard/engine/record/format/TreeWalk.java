package dev.plyboard.engine.record.format;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Goes through a tree of any depth, without recursion. */
public final class TreeWalk {

    private TreeWalk() {}

    /** Visits all beneath a root, level by level. Each visit is handed what that of the parent has answered. */
    public static <N, R> void beneath(N root, Function<N, List<N>> children, R atRoot, BiFunction<R, N, R> visit) {
        Deque<Map.Entry<N, R>> pending = new ArrayDeque<>(List.of(Map.entry(root, atRoot)));
        while (!pending.isEmpty()) {
            Map.Entry<N, R> parent = pending.remove();
            for (N child : children.apply(parent.getKey())) {
                pending.add(Map.entry(child, visit.apply(parent.getValue(), child)));
            }
        }
    }
}
