package dev.plyboard.api;

import java.lang.StackWalker.StackFrame;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;

/**
 * Where in the code each {@link Violation} and {@link Outcome} was made, so that an explanation can show that line.
 * Rules do nothing for this, and pay one look at a thread-local while nobody records. An instance is for one thread.
 *
 * <pre>{@code
 * Origins origins = new Origins();
 * Violation broken = origins.record(() -> rules.check(board, move)).orElseThrow();
 * List<StackFrame> calls = origins.of(broken);
 * }</pre>
 */
public final class Origins {
    private static final ThreadLocal<Origins> RECORDING = new ThreadLocal<>();

    private final IdentityHashMap<Object, List<StackFrame>> calls = new IdentityHashMap<>();

    /** The result of some work, during which the origins are noted. Recordings do not nest. */
    public <T> T record(Supplier<T> work) {
        RECORDING.set(this);
        try {
            return work.get();
        } finally {
            RECORDING.remove();
        }
    }

    /** The calls that made this very object, innermost first. There are none if it was made at another time. */
    public List<StackFrame> of(Object made) {
        return calls.getOrDefault(made, List.of());
    }

    static void note(Object made) {
        Origins origins = RECORDING.get();
        if (origins != null) {
            origins.calls.put(made, callers());
        }
    }

    /** A copy that only adds some detail was decided where its original was. */
    static <T> T copy(T original, T copy) {
        Origins origins = RECORDING.get();
        if (origins != null && origins.calls.containsKey(original)) {
            origins.calls.put(copy, origins.of(original));
        }
        return copy;
    }

    private static List<StackFrame> callers() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(all -> all.dropWhile(Origins::isOwn)
                        .takeWhile(call -> !isOwn(call))
                        .toList());
    }

    private static boolean isOwn(StackFrame call) {
        return call.getDeclaringClass() == Origins.class;
    }
}
