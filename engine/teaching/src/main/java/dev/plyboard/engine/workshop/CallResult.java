package dev.plyboard.engine.workshop;

import dev.plyboard.engine.text.Blame;
import dev.plyboard.engine.text.PlainText;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;

/**
 * What came of one call.
 *
 * @param status {@link Status#PASSED} for any answer, right or wrong
 * @param text the answer as {@link ValueText} writes it, or else what went wrong
 * @param printed the start of what the call printed
 */
record CallResult(Status status, String text, String printed) {
    private static final int LONGEST_ANSWER = 8000;
    private static final int LONGEST_COMPLAINT = 300;

    /** Calls a method in this JVM. */
    static CallResult of(Method method, List<Object> arguments) {
        try {
            method.setAccessible(true);
            return answer(ValueText.write(method.invoke(null, arguments.toArray())), LONGEST_ANSWER);
        } catch (Throwable thrown) {
            return threw(thrown);
        }
    }

    static CallResult answer(String text, int longest) {
        return text.length() <= longest
                ? new CallResult(Status.PASSED, text, "")
                : trouble(Status.THREW, "returned an answer that is far too large");
    }

    static CallResult trouble(Status status, String what) {
        return new CallResult(status, what, "");
    }

    static CallResult threw(Throwable thrown) {
        boolean wrapped = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        if (wrapped && thrown.getCause() != null) {
            return threw(thrown.getCause());
        }
        String what = Blame.describe(thrown);
        if (what.length() > LONGEST_COMPLAINT) {
            what = PlainText.excerpt(what) + Blame.place(List.of(thrown.getStackTrace()));
        }
        String hint = thrown instanceof StackOverflowError ? "; does a recursion never end?" : "";
        return trouble(Status.THREW, "threw " + what + hint);
    }

    boolean answered() {
        return status == Status.PASSED;
    }

    /** Whether the JVM is gone, so that nothing more can be asked. */
    boolean isLast() {
        return switch (status) {
            case TIME_LIMIT, MEMORY_LIMIT, OUTPUT_LIMIT, EXITED -> true;
            default -> false;
        };
    }

    boolean is(String answer) {
        return answered() && text.equals(answer);
    }

    List<String> write() {
        return List.of(status.name(), text, printed);
    }

    static CallResult read(List<String> parts) {
        return new CallResult(Status.valueOf(parts.get(0)), parts.get(1), parts.get(2));
    }
}
