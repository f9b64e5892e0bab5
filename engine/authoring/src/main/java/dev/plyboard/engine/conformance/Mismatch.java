package dev.plyboard.engine.conformance;

import dev.plyboard.api.view.View;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Says in a few words how two values differ. */
final class Mismatch {
    private static final int CONTEXT = 24;

    private Mismatch() {}

    static String between(Object one, Object other) {
        if (one instanceof View view && other instanceof View second) {
            return betweenViews(view, second);
        }
        String first = one.toString();
        String second = other.toString();
        int at = Arrays.mismatch(first.toCharArray(), second.toCharArray());
        return at < 0 ? "they print alike, but are not equal" : around(first, at) + " against " + around(second, at);
    }

    private static String betweenViews(View one, View other) {
        for (int index = 0; index < Math.min(one.places().size(), other.places().size()); index++) {
            if (!one.places().get(index).equals(other.places().get(index))) {
                return "at " + one.places().get(index).cell();
            }
        }
        return one.counters().equals(other.counters())
                ? between(one.toString(), other.toString())
                : between(counters(one), counters(other));
    }

    private static String counters(View view) {
        return view.counters().stream()
                .map(counter -> counter.name() + " " + counter.value())
                .collect(Collectors.joining(", "));
    }

    private static String around(String text, int at) {
        int from = Math.max(0, at - CONTEXT);
        int to = Math.min(text.length(), at + CONTEXT);
        return "'" + (from > 0 ? "..." : "") + text.substring(from, to) + (to < text.length() ? "..." : "") + "'";
    }
}
