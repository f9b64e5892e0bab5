package dev.plyboard.engine.comparison;

import java.util.Comparator;
import java.util.List;

/**
 * One way in which an implementation departs from the model, at the end of a line.
 *
 * @param rule one of those of a {@link Lockstep}
 * @param question what was asked there, such as "Whose turn is it?"
 * @param found the implementation's answer, in words
 * @param wanted the model's
 * @param moves those whose legality is at issue, if any
 * @param expected all that the model says of the position
 */
public record Difference(
        String rule,
        MoveLine line,
        String question,
        String found,
        String wanted,
        List<String> moves,
        Snapshot expected) {
    /** Lines from the usual start come first, since they need no more than the rules to be understood. */
    static final Comparator<Difference> SHORTEST_FIRST = Comparator.comparing(
                    (Difference one) -> !one.line.from().isEmpty())
            .thenComparingInt(one -> one.line.moves().size());

    /** Whether the implementation's own code failed. */
    public boolean threw() {
        return found.startsWith("threw ");
    }
}
