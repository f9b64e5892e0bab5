package dev.plyboard.cli.match;

import dev.plyboard.cli.console.Columns;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.engine.match.Fixture;
import dev.plyboard.engine.match.Placings;
import dev.plyboard.engine.match.Plan;
import dev.plyboard.engine.match.Rating;
import dev.plyboard.engine.match.Result;
import dev.plyboard.engine.match.Scores;
import dev.plyboard.engine.match.Sprt;
import dev.plyboard.engine.match.Standings;
import dev.plyboard.engine.match.Tally;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Prints games and standings, as text or as JSON. */
record Scoreboard(Console console, Plan plan) {

    /** A few words for a progress bar. */
    String brief(Tally tally) {
        return plan.seats() == Plan.ALONE
                ? ""
                : "+" + tally.wins() + " =" + tally.draws() + " -" + tally.losses()
                        + plan.sprt()
                                .map(sprt -> "  LLR " + number(sprt.logLikelihoodRatio(tally.pairs())))
                                .orElse("");
    }

    /** Says what it takes to repeat or resume a match, before anything can cut it short. */
    void announce(Path folder) {
        if (!console.wantsJson()) {
            console.line("Playing %s with seed %d, into %s", plan.game(), plan.seed(), folder);
            if (plan.isAtTables()) {
                console.line(
                        "Each %d players share a table for %d games, moving on a seat after each",
                        plan.together(), plan.games());
            }
        }
    }

    void print(Result result) {
        Fixture fixture = result.fixture();
        List<String> names = fixture.players().stream().map(this::name).toList();
        if (!console.wantsJson()) {
            String ending = names.size() == 1 ? result.reason() : result.score() + " (" + result.reason() + ")";
            console.line("Game %d: %s: %s", fixture.number(), String.join(" vs ", names), ending);
            return;
        }
        Fields fields = new Fields()
                .put("number", fixture.number())
                .put("first", names.get(0))
                .put("second", names.stream().skip(1).findFirst());
        if (plan.isAtTables()) {
            IntStream seated = IntStream.range(0, plan.seats()).map(fixture::playerIn);
            fields.put("seats", seated.mapToObj(this::name).toList());
        }
        console.print(fields.put(
                        "winner", result.winner().stream().mapToObj(this::name).findAny())
                .put("result", result.score())
                .put("forfeit", result.forfeit())
                .put("plies", result.moves())
                .put("reason", result.reason())
                .put("places", result.places())
                .put("scores", result.scores()));
    }

    void print(Standings standings, List<Path> folders) {

        List<Tally> tallies = standings.tallies();
        Tally first = tallies.get(0);
        if (console.wantsJson()) {
            console.print(fields(standings, first)
                    .put("sprt", plan.sprt().map(sprt -> fields(sprt, first.pairs())))
                    .put("seed", plan.seed())
                    .put("folders", folders)
                    .putEach("standings", tallies, tally -> fields(standings, tally)));
            return;
        }
        printPlacings(standings, tallies);
        if (plan.seats() != Plan.ALONE && tallies.size() > 2) {
            printTable(standings, tallies);
        } else if (plan.seats() != Plan.ALONE) {
            printDuel(first);
        }
    }

    /** What wins and losses do not tell: the places among more than two seats, and the scores. */
    private void printPlacings(Standings standings, List<Tally> tallies) {
        List<Placings> all = tallies.stream().map(standings::placings).toList();
        boolean alone = plan.seats() == Plan.ALONE;
        boolean placed = all.get(0).counts().size() > 2;
        boolean scored = all.stream().anyMatch(own -> !own.scores().isEmpty());
        if (!alone && !placed && !scored) {
            return;
        }
        Columns table = new Columns();
        for (Tally tally : tallies) {
            Placings own = all.get(tally.player());
            Map<String, Object> cells = new LinkedHashMap<>(Map.of("Player", name(tally.player())));
            if (alone) {
                cells.put("Games", tally.games());
                cells.put("Solved", tally.wins());
                cells.put("Forfeits", tally.forfeits());
            }
            if (placed) {
                IntStream.range(0, own.counts().size())
                        .forEach(place ->
                                cells.put(ordinal(place + 1), own.counts().get(place)));
                cells.put("Mean place", number(own.meanPlace()));
            }
            if (scored) {
                cells.put("Scored games", own.scores().size());
                cells.put("Mean score", number(own.meanScore()));
                cells.put("+/-", number(own.scoreError()));
            }
            if (tally.player() == 0) {
                table.row(cells.keySet().toArray());
            }
            table.row(cells.values().toArray());
        }
        table.lines().forEach(console::say);
    }

    private static String ordinal(int place) {
        return place + (place > 3 ? "th" : List.of("st", "nd", "rd").get(place - 1));
    }

    private void printDuel(Tally tally) {
        Scores scores = tally.scores();
        console.line("Results of %s vs %s", name(0), name(1));
        console.line(
                "Games: %d, wins: %d, losses: %d, draws: %d, forfeits: %d, score: %s%%",
                tally.games(),
                tally.wins(),
                tally.losses(),
                tally.draws(),
                tally.forfeits(),
                number(100 * scores.mean()));
        console.line(
                "Elo: %s +/- %s, nElo: %s +/- %s",
                number(scores.rating().elo()),
                number(scores.rating().eloError()),
                number(scores.normalisedElo()),
                number(scores.normalisedEloError()));
        console.line("Pairs by points (0 to 2): %s", tally.pairs().counts());
        plan.sprt()
                .ifPresent(sprt -> console.line(
                        "LLR: %s (%s, %s) [%s, %s]: %s",
                        number(sprt.logLikelihoodRatio(tally.pairs())),
                        number(-Sprt.BOUND),
                        number(Sprt.BOUND),
                        number(sprt.elo0()),
                        number(sprt.elo1()),
                        verdict(sprt, tally.pairs())
                                .map(hypothesis -> hypothesis + " was accepted")
                                .orElse("undecided")));
    }

    private void printTable(Standings standings, List<Tally> tallies) {
        List<Rating> ratings = tallies.stream().map(standings::rating).toList();
        List<Tally> ranked = new ArrayList<>(tallies);
        ranked.sort(
                Comparator.comparingDouble(tally -> -ratings.get(tally.player()).score()));
        Columns table =
                new Columns().row("Player", "Elo", "+/-", "Games", "Wins", "Losses", "Draws", "Forfeits", "Score");
        for (Tally tally : ranked) {
            Rating rating = ratings.get(tally.player());
            table.row(
                    name(tally.player()),
                    number(rating.elo()),
                    number(rating.eloError()),
                    tally.games(),
                    tally.wins(),
                    tally.losses(),
                    tally.draws(),
                    tally.forfeits(),
                    number(100 * rating.score()) + "%");
        }
        table.lines().forEach(console::say);
    }

    private Fields fields(Standings standings, Tally tally) {
        Rating rating = standings.rating(tally);
        Placings placings = standings.placings(tally);
        return new Fields()
                .put("player", name(tally.player()))
                .put("games", tally.games())
                .put("wins", tally.wins())
                .put("losses", tally.losses())
                .put("draws", tally.draws())
                .put("forfeits", tally.forfeits())
                .put("score", rating.score())
                .put("elo", rating.elo())
                .put("eloError", rating.eloError())
                .put("normalisedElo", tally.scores().normalisedElo())
                .put("pairs", tally.pairs().counts())
                .put("places", placings.counts())
                .put("meanPlace", placings.meanPlace())
                .put("scoredGames", placings.scores().size())
                .put("meanScore", placings.meanScore())
                .put("meanScoreError", placings.scoreError());
    }

    private static Fields fields(Sprt sprt, Scores pairs) {
        return new Fields()
                .put("elo0", sprt.elo0())
                .put("elo1", sprt.elo1())
                .put("llr", sprt.logLikelihoodRatio(pairs))
                .put("lower", -Sprt.BOUND)
                .put("upper", Sprt.BOUND)
                .put("accepted", verdict(sprt, pairs));
    }

    static Optional<String> verdict(Sprt sprt, Scores pairs) {
        return Optional.of(sprt.verdict(pairs))
                .filter(verdict -> verdict != Sprt.Verdict.UNDECIDED)
                .map(Enum::name);
    }

    /** A description, with its place on the command line if another player has the same. */
    private String name(int player) {
        String description = plan.players().get(player);
        return Collections.frequency(plan.players(), description) > 1 ? description + " #" + (player + 1) : description;
    }

    private static String number(double value) {
        if (Double.isFinite(value)) {
            return String.format(Locale.ROOT, "%.2f", Math.abs(value) < 0.005 ? 0 : value);
        }
        return Double.isNaN(value) ? "n/a" : value > 0 ? "inf" : "-inf";
    }
}
