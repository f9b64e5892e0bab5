package dev.plyboard.author;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Game;
import dev.plyboard.engine.conformance.Conformance;
import dev.plyboard.engine.conformance.Failure;
import dev.plyboard.engine.conformance.Requirement;
import dev.plyboard.engine.conformance.Sampling;
import java.time.Duration;

/** What the kit finds in a game that is broken on purpose. */
final class Findings {
    /** A busy machine must not pass for rules that never return. */
    static final Sampling PATIENT = Sampling.USUAL.withPatience(Duration.ofMinutes(2));

    private Findings() {}

    /** The failure, which its own moves must also repeat in a single game. */
    static Failure caught(Game<?, ?> game, Requirement requirement, String problem) {
        Failure failure = found(game, requirement, problem);
        assertThat(Conformance.check(game, game.settings(), PATIENT.withGames(1), failure.moves())
                        .failure())
                .map(Failure::requirement)
                .contains(requirement);
        return failure;
    }

    static Failure found(Game<?, ?> game, Requirement requirement, String problem) {
        Failure failure =
                Conformance.check(game, game.settings(), PATIENT).failure().orElseThrow();
        assertThat(failure.requirement()).as(failure.problem()).isEqualTo(requirement);
        assertThat(failure.problem()).contains(problem);
        return failure;
    }

    static void passes(Game<?, ?> game) {
        assertThat(Conformance.check(game, game.settings(), PATIENT.withGames(30))
                        .failure()
                        .map(Failure::problem))
                .isEmpty();
    }
}
