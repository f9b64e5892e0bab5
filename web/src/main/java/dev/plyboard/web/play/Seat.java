package dev.plyboard.web.play;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.web.http.Json;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Who plays in one seat.
 *
 * @param lock the digest of the token that moves for a person
 * @param level a computer's strength
 * @param wouldDraw whether a computer, after its last move, would take a draw
 * @param clock the time that was left when the seat's turn last began or ended
 */
record Seat(
        Kind kind,
        String name,
        String lock,
        int level,
        boolean wouldDraw,
        @Nullable Clock clock) {

    enum Kind {
        PERSON,
        COMPUTER,
        OPEN;

        @JsonValue
        String spelled() {
            return Json.spell(this);
        }
    }

    Seat takenBy(String person, String personsLock) {
        return new Seat(Kind.PERSON, person, personsLock, level, false, clock);
    }

    Seat with(Clock left) {
        return new Seat(kind, name, lock, level, wouldDraw, left);
    }

    Seat drawing(boolean would) {
        return new Seat(kind, name, lock, level, would, clock);
    }

    Optional<Clock> time() {
        return Optional.ofNullable(clock);
    }
}
