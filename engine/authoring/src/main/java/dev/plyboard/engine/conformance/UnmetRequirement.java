package dev.plyboard.engine.conformance;

import dev.plyboard.engine.text.Blame;
import dev.plyboard.engine.tree.BrokenRulesException;
import org.jspecify.annotations.Nullable;

/** Thrown by a check to end the game that it is watching. */
final class UnmetRequirement extends RuntimeException {
    private static final long serialVersionUID = 1;

    final Requirement requirement;
    final String problem;

    /** What is the same wherever this fault shows: its sentence with the blanks left open, or what was thrown. */
    private final String kind;

    UnmetRequirement(Requirement requirement, String problem) {
        this(requirement, "", problem, null);
    }

    UnmetRequirement(Requirement requirement, String kind, String problem, @Nullable Throwable cause) {
        super(problem, cause, false, false);
        this.requirement = requirement;
        this.kind = kind;
        this.problem = problem;
    }

    boolean isLike(UnmetRequirement other) {
        return requirement == other.requirement && kind.equals(other.kind);
    }

    /** Makes a call that a game may refuse with one kind of exception, and with no other. */
    static void unlessRefused(Class<? extends RuntimeException> refusal, String occasion, Runnable call) {
        try {
            call.run();
        } catch (RuntimeException e) {
            if (!refusal.isInstance(e)) {
                throw thrown(e, occasion);
            }
        }
    }

    /** The fault of a call that threw. The occasion may be empty, or like " on the move a1". */
    static UnmetRequirement thrown(Throwable cause, String occasion) {
        if (cause instanceof UnmetRequirement fault) {
            return fault;
        } else if (cause instanceof BrokenRulesException && cause.getCause() != null) {
            return thrown(cause.getCause(), occasion);
        }
        return new UnmetRequirement(
                Requirement.NO_THROW,
                cause.getClass().getName(),
                "the game threw" + occasion + ": " + Blame.describe(cause),
                cause);
    }
}
