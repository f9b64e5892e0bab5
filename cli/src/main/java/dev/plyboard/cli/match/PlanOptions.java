package dev.plyboard.cli.match;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Settings;
import dev.plyboard.cli.options.OptionRange;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.match.OpeningBook;
import dev.plyboard.engine.match.Openings;
import dev.plyboard.engine.match.Plan;
import dev.plyboard.engine.match.RandomOpenings;
import dev.plyboard.engine.match.Sprt;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin with the options that decide which games a match plays. */
final class PlanOptions {
    private static final int USUAL_GAMES = 10;
    private static final int USUAL_GAMES_OF_A_TEST = 100_000;
    private static final int MOST_MOVES = 90_000;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "How many games each two players play, or each table of more, rounded up to whole rotations"
                    + " (default: 10, or until --sprt decides).")
    Optional<Integer> games = Optional.empty();

    @Option(
            names = "--openings",
            paramLabel = "FILE",
            description = "Start each pair or rotation of games from the next line of this file: moves, or a position.")
    @Nullable
    Path openingsFile;

    @Option(
            names = "--random-moves",
            paramLabel = "N",
            description = "Start each pair or rotation with so many random moves (default: up to 4, by the game).")
    @Nullable
    Integer randomMoves;

    @Option(names = "--clock", paramLabel = "TIME", description = "Each player's time, as 1m, 10s+0.1s or 5m+3x30s.")
    Optional<String> clock = Optional.empty();

    @Option(
            names = "--sprt",
            paramLabel = "E0,E1",
            description = "Stop once it is clear whether the first player leads by E0 or by E1 normalised Elo.")
    Optional<String> sprt = Optional.empty();

    @Option(
            names = "--max-moves",
            paramLabel = "N",
            description = "Call a game drawn after so many moves and rolls (default: 10000).")
    int mostMoves = 10_000;

    <B extends Board, M extends Move> Openings<B, M> openings(Game<B, M> game) throws IOException {
        if (randomMoves == null) {
            return openingsFile == null ? RandomOpenings.fitting(game) : new OpeningBook<>(game, openingsFile);
        } else if (openingsFile != null) {
            throw new BadInputException("give --openings or --random-moves, not both");
        }
        return new RandomOpenings<>(game, OptionRange.within("--random-moves", randomMoves, 0, MOST_MOVES));
    }

    /** The plan asked for. One that is resumed keeps its length unless told otherwise. */
    Plan plan(
            String game,
            Settings settings,
            List<String> players,
            int seats,
            long seed,
            Openings<?, ?> openings,
            Optional<Plan> resumed) {
        int usual = resumed.map(Plan::games).orElse(sprt.isEmpty() ? USUAL_GAMES : USUAL_GAMES_OF_A_TEST);
        return new Plan(
                        game,
                        settings,
                        players.stream().map(String::strip).toList(),
                        seats,
                        games.orElse(usual),
                        seed,
                        openings.description(),
                        clock.map(Clock::read),
                        sprt.map(Sprt::parse),
                        OptionRange.within("--max-moves", mostMoves, 1, MOST_MOVES))
                .inWholeRotations();
    }
}
