package dev.plyboard.web.play;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.table.Offer;
import dev.plyboard.engine.table.Policy;
import dev.plyboard.engine.table.Rolls;
import dev.plyboard.engine.table.Seat;
import dev.plyboard.web.json.Json;
import dev.plyboard.web.room.Room;
import dev.plyboard.web.room.Secret;
import io.javalin.http.NotFoundResponse;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that is saved about a game in the browser besides its moves. Its fields are the stored format. */
@JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.ANY)
final class StoredTable {
    private static final String FACT = "sitting";
    private static final int FORMAT = 1;

    int format = FORMAT;
    /** Counts every change, so that a page can tell which of two states is the later. */
    int revision;
    /** Counts the changes to the board or the count. An action names the version that it was meant for. */
    int version;

    List<Holder> seats = new ArrayList<>();
    /** The digest of the secret that takes an open seat. */
    String invitation = "";

    @Nullable
    String control;
    /** The clocks start with the first move. */
    boolean begun;

    /** The key of the game's rolls, if it has any. It never leaves the server. */
    String rolls = Rolls.NONE.key();

    @Nullable
    Offer offer;
    /** The cells marked dead, while a count is discussed. */
    @Nullable
    List<String> dead;

    List<Integer> agreed = List.of();

    /** The computer that disputes the count, and the cells that it takes for dead. */
    @Nullable
    Dispute dispute;

    record Dispute(int seat, List<String> dead) {}

    /**
     * A {@link Seat}, and who may act for it.
     *
     * @param lock the digest of the token that moves for a person
     * @param level a computer's strength
     * @param engine the name of the outside engine that is the computer, if one is
     */
    record Holder(
            Seat.Kind kind,
            String name,
            String lock,
            int level,
            boolean wouldDraw,
            @Nullable Clock clock,
            @Nullable String engine) {
        static Holder person(String name, String token, @Nullable Clock clock) {
            return new Holder(Seat.Kind.PERSON, name, Secret.lock(token), 0, false, clock, null);
        }

        Seat seat() {
            return new Seat(kind, name, clock, wouldDraw);
        }

        Holder with(Seat now) {
            return new Holder(kind, name, lock, level, now.wouldDraw(), now.clock(), engine);
        }
    }

    static StoredTable in(Room<?, ?> room) {
        String saved = room.facts().get(FACT);
        if (saved == null) {
            throw new NotFoundResponse("that is a review, not a game in progress");
        }
        try {
            if (Json.MAPPER.readTree(saved).path("format").asInt() != FORMAT) {
                throw new BadInputException("this game was saved by a newer version of Plyboard");
            }
            return Json.MAPPER.readValue(saved, StoredTable.class);
        } catch (JsonProcessingException damaged) {
            throw new BadInputException("the seats of this saved game cannot be read", damaged);
        }
    }

    void storeIn(Room<?, ?> room) {
        room.facts().put(FACT, Json.write(this));
    }

    /** Different people must ask each other before they undo, and get no hints. */
    Policy policy() {
        long people = seats.stream()
                .filter(seat -> seat.kind() != Seat.Kind.COMPUTER)
                .map(Holder::lock)
                .distinct()
                .count();
        return people > 1 ? Policy.RIVALS : Policy.CASUAL;
    }
}
