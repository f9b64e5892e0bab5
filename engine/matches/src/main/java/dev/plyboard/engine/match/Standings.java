package dev.plyboard.engine.match;

import dev.plyboard.api.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The games of a match that have been played.
 *
 * @param results in the order of the schedule. Of several for one game, only the first is kept
 */
public record Standings(Plan plan, List<Result> results) {
    public Standings {
        Map<Integer, Result> byNumber = new TreeMap<>();
        results.forEach(result -> byNumber.putIfAbsent(result.fixture().number(), result));
        results = List.copyOf(byNumber.values());
    }

    /** The sum of some folders, or a {@link BadInputException} if they are not all of one match. */
    public static Standings of(List<Path> folders) {
        Plan plan = MatchFolder.planIn(folders.get(0));
        for (Path folder : folders) {
            PlanText.requireSame(
                    plan, MatchFolder.planIn(folder), folders.get(0) + " and " + folder + " hold different matches");
        }
        return new Standings(
                plan,
                folders.stream()
                        .flatMap(folder -> MatchFolder.resultsIn(folder, plan).stream())
                        .toList());
    }

    /** Each player's tally, in the order of the plan. */
    public List<Tally> tallies() {
        return IntStream.range(0, plan.players().size())
                .mapToObj(player -> new Tally(player, results))
                .toList();
    }

    /** A player's strength against those that it met. */
    public Rating rating(Tally tally) {
        return plan.isAtTables()
                ? Rating.atTables(tally.player(), plan.together(), results)
                : tally.scores().rating();
    }

    public Placings placings(Tally tally) {
        return Placings.of(tally.player(), results);
    }

    /** How many games of the whole schedule have no result. */
    public long missing() {
        return plan.schedule().count() - results.size();
    }
}
