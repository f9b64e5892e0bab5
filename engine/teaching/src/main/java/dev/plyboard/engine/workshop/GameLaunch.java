package dev.plyboard.engine.workshop;

import dev.plyboard.engine.compiler.Classes;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Starts a student's game to be played. It stands in for the marking, so that the code is admitted just as when it is graded. */
public final class GameLaunch implements Marking {
    private final GameMarking marking;
    private Optional<SubmittedGame> game = Optional.empty();

    /** A launch of the game that this would mark. */
    public GameLaunch(GameMarking marking) {
        this.marking = marking;
    }

    /** The running game, which the caller must close, once a {@link Grader} has let it through. */
    public Optional<SubmittedGame> game() {
        return game;
    }

    @Override
    public String id() {
        return marking.id();
    }

    @Override
    public int cases() {
        return marking.cases();
    }

    @Override
    public List<String> importedPackages() {
        return marking.importedPackages();
    }

    @Override
    public int usualSeconds() {
        return marking.usualSeconds();
    }

    @Override
    public Grade grade(Classes submission, SubmissionLimits allowance) throws IOException {
        game = marking.start(submission, allowance);
        return game.isPresent()
                ? Grade.without(this, Status.PASSED, "has started")
                : marking.grade(submission, allowance);
    }
}
