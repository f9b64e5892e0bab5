package dev.plyboard.web.play;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.plyboard.api.BadInputException;
import dev.plyboard.web.http.Json;
import dev.plyboard.web.http.Refusal;
import dev.plyboard.web.room.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All that is saved about a game in the browser besides its moves. Its fields are the stored format. */
@JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.ANY)
final class Sitting {
    private static final String FACT = "sitting";
    private static final int FORMAT = 1;

    int format = FORMAT;
    /** Counts every change, so that a page can tell which of two states is the later. */
    int revision;
    /** Counts the changes to the board or the count. An action names the version that it was meant for. */
    int version;

    List<Seat> seats = new ArrayList<>();
    /** The digest of the secret that takes an open seat. */
    String invitation = "";

    @Nullable
    String control;
    /** The clocks start with the first move. */
    boolean begun;

    @Nullable
    Offer offer;
    /** The cells marked dead, while a count is discussed. */
    @Nullable
    List<String> dead;

    List<Integer> agreed = List.of();

    static Sitting in(Room<?, ?> room) {
        String saved = room.facts().get(FACT);
        if (saved == null) {
            throw Refusal.notFound("that is a review, not a game in progress");
        }
        try {
            if (Json.MAPPER.readTree(saved).path("format").asInt() != FORMAT) {
                throw new BadInputException("this game was saved by a newer version of Plyboard");
            }
            return Json.MAPPER.readValue(saved, Sitting.class);
        } catch (JsonProcessingException damaged) {
            throw new BadInputException("the seats of this saved game cannot be read", damaged);
        }
    }

    void storeIn(Room<?, ?> room) {
        room.facts().put(FACT, Json.write(this));
    }

    /** The numbers of the seats that pass a test. */
    List<Integer> seatsThat(Predicate<Seat> test) {
        return IntStream.range(0, seats.size())
                .filter(seat -> test.test(seats.get(seat)))
                .boxed()
                .toList();
    }

    List<Integer> seatsOf(Seat.Kind kind) {
        return seatsThat(seat -> seat.kind() == kind);
    }

    void change(int seat, UnaryOperator<Seat> change) {
        seats.set(seat, change.apply(seats.get(seat)));
    }

    /** Whether different people play, who must ask each other before they undo, and get no hints. */
    boolean hasRivals() {
        return seats.stream()
                        .filter(seat -> seat.kind() != Seat.Kind.COMPUTER)
                        .map(Seat::lock)
                        .distinct()
                        .count()
                > 1;
    }
}
