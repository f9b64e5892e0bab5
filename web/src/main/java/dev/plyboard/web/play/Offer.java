package dev.plyboard.web.play;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.plyboard.web.http.Json;
import java.util.List;
import java.util.stream.Stream;

/**
 * Something that happens once every seat wants it.
 *
 * @param by the seats of whoever asked
 * @param seats the seats that want it so far
 */
record Offer(Kind kind, List<Integer> by, List<Integer> seats) {
    enum Kind {
        DRAW,
        UNDO;

        @JsonValue
        String spelled() {
            return Json.spell(this);
        }
    }

    Offer joinedBy(List<Integer> more) {
        return new Offer(
                kind,
                by,
                Stream.concat(seats.stream(), more.stream()).distinct().toList());
    }
}
