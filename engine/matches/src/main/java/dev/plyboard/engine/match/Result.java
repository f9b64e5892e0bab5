package dev.plyboard.engine.match;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/**
 * How one game of a match ended.
 *
 * @param unbeaten the players who share the game's one point: its winner, or those who drew; alone, whoever solved it
 * @param forfeit whether a player failed, played an illegal move or ran out of time
 * @param reason one line, such as "Black wins: five in a row"
 * @param places each seat's, from 1; none in a folder from before they were kept
 * @param scores each seat's, if the game ended with any
 */
public record Result(
        Fixture fixture,
        Set<Integer> unbeaten,
        boolean forfeit,
        int moves,
        String reason,
        List<Integer> places,
        List<Double> scores) {
    public Result {
        places = List.copyOf(places);
        scores = List.copyOf(scores);
        unbeaten = Set.copyOf(unbeaten);
    }

    /** The winning player, or none after a draw. */
    public OptionalInt winner() {
        return unbeaten.size() == 1 ? OptionalInt.of(unbeaten.iterator().next()) : OptionalInt.empty();
    }

    /** Each player's points from the first seat on, as in "1-0", "1/2-1/2" or "0-1-0". */
    public String score() {
        String share = unbeaten.size() == 1 ? "1" : "1/" + unbeaten.size();
        return fixture.players().stream()
                .map(player -> unbeaten.contains(player) ? share : "0")
                .collect(joining("-"));
    }

    double pointsOf(int player) {
        return unbeaten.contains(player) ? 1.0 / unbeaten.size() : 0;
    }
}
