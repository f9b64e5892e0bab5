package dev.plyboard.web.workshop;

import dev.plyboard.api.Game;
import dev.plyboard.engine.text.Blame;
import jakarta.inject.Inject;

/** Which games' source no route may quote. Once a game is assigned that is every plugin's, since one may build on another. */
public record WithheldCode(WorkshopOptions options) {
    @Inject
    public WithheldCode {}

    public boolean isAny() {
        return !options.assigned().isEmpty();
    }

    public boolean covers(Game<?, ?> game) {
        return isAny() && Blame.plugin(game.getClass()).isPresent();
    }
}
