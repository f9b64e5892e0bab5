package dev.plyboard.web.play;

import dev.plyboard.api.capability.Hidden;
import dev.plyboard.web.http.Requests;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import java.util.List;
import java.util.Optional;

/**
 * Who a request comes from.
 *
 * @param seat the one of the token's seats whose view is wanted, if it names one
 */
record Asker(String token, Optional<String> seat) {
    static Asker of(Context context) {
        return new Asker(Requests.token(context), Requests.query(context, "seat"));
    }

    /** The seats for which the request speaks, of those that its token holds. */
    List<Integer> among(List<Integer> held) {
        List<Integer> named = held.stream()
                .filter(own -> seat.map(own.toString()::equals).orElse(true))
                .toList();
        if (seat.isPresent() && named.isEmpty()) {
            throw new ForbiddenResponse("that is not your seat");
        }
        return named;
    }

    /** Whose view it gets. Several people may be looking at the screen of a token that holds several seats. */
    int viewerAmong(List<Integer> held) {
        List<Integer> seats = among(held);
        return seats.size() == 1 ? seats.get(0) : Hidden.SPECTATOR;
    }
}
