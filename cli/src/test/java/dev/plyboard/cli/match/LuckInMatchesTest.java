package dev.plyboard.cli.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Roll;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.cli.Cli;
import dev.plyboard.engine.match.RandomOpenings;
import dev.plyboard.testing.CoinBoxes;
import dev.plyboard.testing.DiceRace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Matches of games with dice, secrets, scores or one seat. */
class LuckInMatchesTest {
    @TempDir
    Path home;

    /** A race in which nobody sees a rival's dice, as far as a match can tell. */
    static final class SecretRace extends DiceRace implements Hidden<DiceRace.Track, Move> {
        @Override
        public Track seenBy(Track track, int seat) {
            return track;
        }

        @Override
        public Move moveSeenBy(Track track, Move move, int seat) {
            return move instanceof Roll ? UNSEEN : move;
        }

        @Override
        public Track sample(Track seen, RandomGenerator random) {
            return seen;
        }
    }

    @Test
    void aPairSharesItsRollsAndItsOpeningAndTheSeedRepeatsThem() throws IOException {
        Path folder = play(new DiceRace(), "--games", "4", "--random-moves", "3");
        Path again = play(new DiceRace(), "--games", "4", "--random-moves", "3", "--concurrency", "2");

        assertThat(moves(folder, 1).subList(0, 6)).isEqualTo(moves(folder, 2).subList(0, 6));
        assertThat(rolls(folder, 1)).isEqualTo(rolls(folder, 2)).isNotEqualTo(rolls(folder, 3));
        assertThat(moves(again, 4)).isEqualTo(moves(folder, 4));
    }

    @Test
    void withSecretsEachGameHasRollsOfItsOwn() throws IOException {
        Path folder = play(new SecretRace(), "--games", "2");

        assertThat(rolls(folder, 1)).isNotEqualTo(rolls(folder, 2));
    }

    @Test
    void aRandomOpeningCountsNoRollsAndStopsBeforeASecret() {
        assertThat(new RandomOpenings<>(new DiceRace(), 3)
                        .open(0, 1)
                        .root()
                        .lineEnd()
                        .ply())
                .isEqualTo(6);
        assertThat(new RandomOpenings<>(new CoinBoxes(), 3).open(0, 1).root().children())
                .isEmpty();
        assertThat(new RandomOpenings<>(new SecretRace(), 3).open(0, 1).root().children())
                .isEmpty();
    }

    @Test
    void aGameForOneGivesEachPlayersMeanScoreWithItsError() {
        String out = home.resolve("alone").toString();
        var lines = Cli.in(home)
                .run("match", "peg-solitaire", "random", "--games", "2", "--seed", "1", "--out", out, "--json")
                .jsonLines();
        double one = lines.get(0).at("/scores/0").asDouble();
        double other = lines.get(1).at("/scores/0").asDouble();

        var summed = Cli.in(home).run("standings", out, "--json").json();

        assertThat(one).isNotEqualTo(other);
        assertThat(summed).isEqualTo(lines.get(2));
        assertThat(summed.get("meanScore").asDouble()).isEqualTo((one + other) / 2);
        assertThat(summed.get("meanScoreError").asDouble()).isCloseTo(1.96 * Math.abs(one - other) / 2, within(0.001));
        assertThat(Cli.in(home).run("standings", out).out())
                .contains("Solved", "Mean score")
                .doesNotContain("Elo");
    }

    @Test
    void eachSeatsPlaceCountsForItsPlayerAndIsInTheRecord() throws IOException {
        Path out = home.resolve("table");
        var lines = Cli.in(home)
                .run(
                        "match",
                        "nim",
                        "-o",
                        "players=3",
                        "random",
                        "random",
                        "random",
                        "--games",
                        "6",
                        "--out",
                        out.toString(),
                        "--json")
                .jsonLines();

        for (var player : lines.get(6).get("standings")) {
            int wins = player.get("wins").asInt();
            assertThat(player.get("places").toString()).isEqualTo("[" + wins + "," + (6 - wins) + ",0]");
            assertThat(player.get("meanPlace").asDouble()).isCloseTo(2 - wins / 6.0, within(1e-9));
        }
        assertThat(Files.readString(out.resolve("games/000001.plyboard")))
                .containsPattern("tag ranking \"1\\. .*, 2\\. .*, 2\\. ");
    }

    @Test
    void aStoredMatchGivesItsPlacesAndScores() {
        var summed = Cli.in(home)
                .run("standings", "src/test/resources/match-v3", "--json")
                .json();

        assertThat(summed.get("places").toString()).isEqualTo("[1,1]");
        assertThat(summed.get("meanScore").asDouble()).isEqualTo(83);
    }

    private Path play(Game<?, ?> game, String... options) throws IOException {
        Path folder = Files.createTempDirectory(home, "match");
        Stream<String> match =
                Stream.of("match", game.id(), "random", "random", "--seed", "1", "--out", folder.toString());
        assertThat(Cli.in(home)
                        .offering(game)
                        .run(Stream.concat(match, Stream.of(options)).toArray(String[]::new))
                        .err())
                .isEmpty();
        return folder;
    }

    private static List<String> moves(Path folder, int game) throws IOException {
        return Files.readAllLines(folder.resolve("games/00000" + game + ".plyboard")).stream()
                .filter(line -> line.matches("\\d+\\. .*"))
                .toList();
    }

    /** The first five, which every race has. */
    private static List<String> rolls(Path folder, int game) throws IOException {
        return moves(folder, game).stream()
                .filter(line -> line.matches(".* \\d\\d"))
                .limit(5)
                .toList();
    }
}
