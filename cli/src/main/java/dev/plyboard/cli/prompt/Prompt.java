package dev.plyboard.cli.prompt;

import java.util.List;
import java.util.Optional;

/** Where typed lines come from. */
public interface Prompt extends AutoCloseable {
    /**
     * The next line, or nothing at the end of input. If the question's time runs out first, the line may be empty.
     *
     * @throws CancelledException on Ctrl-C
     */
    Optional<String> ask(PromptRequest question);

    /** Waits for a reader, and says whether they pressed just Enter. */
    default boolean goesOn(String text) {
        return ask(PromptRequest.of(text, List.of())).filter(String::isBlank).isPresent();
    }

    /** Lets no key bring back what has been typed so far. */
    default void forget() {}

    /** Leaves the terminal as it was found. */
    @Override
    default void close() {}
}
