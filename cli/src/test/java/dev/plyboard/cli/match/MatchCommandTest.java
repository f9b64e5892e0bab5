package dev.plyboard.cli.match;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.cli.Cli;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchCommandTest {
    private static final String MATCH =
            "match gomoku --size 4 -o connect=3 mcts:nodes=8 mcts:nodes=3 --games 12 --seed 7";

    @TempDir
    Path home;

    @Test
    void aSeededMatchIsTheSameWholeInShardsAndResumed() throws IOException {
        JsonNode whole = run(MATCH + " --out @whole").json();
        for (int shard = 1; shard <= 3; shard++) {
            run(MATCH + " --concurrency 2 --shard " + shard + "/3 --out @part" + shard);
            run(MATCH + " --shard " + shard + "/3 --out @shared");
        }
        run(MATCH + " --out @killed");
        Path results = home.resolve("killed/results.tsv");
        String text = Files.readString(results);
        Files.writeString(results, text.substring(0, text.indexOf("\n6\t") + 5));
        var resumed = run(MATCH + " --resume --out @killed");

        assertThat(whole.get("games").asInt()).isEqualTo(12);
        assertThat(whole.get("losses").asInt())
                .as("results differ from game to game")
                .isBetween(1, 11);
        assertThat(resumed.jsonLines()).hasSize(7 + 1);
        assertThat(results).hasContent(text);
        assertThat(Stream.of(
                        resumed,
                        run("standings @part1 @part2 @part3 @part2"),
                        run("standings @shared"),
                        run("standings @whole @part1")))
                .allSatisfy(other -> assertThat(other.json().get("standings")).isEqualTo(whole.get("standings")));
        assertThat(run("standings @part1").err()).contains("lack 8 of the match's 12 games");
    }

    @Test
    void aFolderIsNeverOverwrittenOrMixedWithAnotherMatch() {
        run(MATCH + " --out @one");
        run(MATCH + " --seed 8 --out @two");

        assertRefused(run(MATCH + " --out @one"), "add --resume");
        assertRefused(run(MATCH + " --resume --out @two"), "seed is '8' in one and '7' in the other");
        assertRefused(run("standings @one @two"), "hold different matches");
        assertRefused(run("standings @"), "is no match folder");
        assertThat(run(MATCH + " --games 14 --resume --out @one").jsonLines()).hasSize(2 + 1);
    }

    @Test
    void aFolderOfTheFirstVersionIsRead() {
        var standings = Cli.in(home)
                .run(
                        "standings",
                        "--json",
                        Needs.checkout()
                                .resolve("cli/src/test/resources/match-v1")
                                .toString())
                .json();

        assertThat(Stream.of("games", "wins", "losses", "draws", "forfeits")
                        .map(field -> standings.get(field).asInt()))
                .containsExactly(4, 2, 1, 1, 1);
        assertThat(standings.get("pairs")).hasToString("[0,0,1,1,0]");
    }

    @Test
    void everyGameIsSavedToItsEnd() throws IOException {
        var played = run("match checkers random random --games 3 --out @match").jsonLines();

        try (Stream<Path> games = Files.list(home.resolve("match/games"))) {
            assertThat(games.sorted()
                            .map(game -> run("show --load @match/games/" + game.getFileName())
                                    .json()
                                    .get("plies")))
                    .containsExactlyElementsOf(played.subList(0, 3).stream()
                            .map(game -> game.get("plies"))
                            .toList());
        }
    }

    @Test
    void aRoundRobinPairsEachTwoPlayersWithColoursSwapped() {
        var lines = run("match gomoku --size 5 random mcts:nodes=2 mcts:nodes=3 --games 2")
                .jsonLines();

        assertThat(lines.subList(0, 6).stream()
                        .map(game -> List.of(game.get("first"), game.get("second")))
                        .distinct())
                .hasSize(6);
        assertThat(lines.get(6).get("games").asInt()).isEqualTo(4);
    }

    @Test
    void aTestStopsAtTheSameGameHoweverManyArePlayedAtOnce() {
        String test = "match gomoku --size 5 -o connect=4 mcts:nodes=60 random --seed 1 --sprt 0,150";
        JsonNode alone = run(test).json();

        assertThat(alone.get("sprt").get("accepted").asText()).isEqualTo("H1");
        assertThat(run(test + " --concurrency 3").json().get("standings")).isEqualTo(alone.get("standings"));
    }

    @Test
    void openingsAsPeopleSaveThemMakeTheSameMatch() throws IOException {
        Files.writeString(home.resolve("clean"), "11-15 23-19\n9-13 22-17 13x22\nW:W18,K30:B1,2\n");
        Files.writeString(
                home.resolve("saved"),
                "# My ballots\r\n\r\n1. 11-15, 23-19  # Old Fourteenth\r\n\"1.9-13\t22-17 2.13x22\"\r\nW:W18,K30:B1,2",
                UTF_16);
        String match = "match checkers random random --games 6 --seed 1 --max-moves 4 --openings ";
        run(match + "@clean --out @one");
        run(match + "@saved --out @two");

        assertThat(run("standings @one @two").exit()).isZero();
        try (Stream<Path> games = Files.list(home.resolve("two/games"))) {
            assertThat(games.sorted().toList().get(3)).content().contains("13x22");
        }
    }

    @Test
    void aBadOpeningIsNamedByItsLine() throws IOException {
        Files.writeString(home.resolve("openings"), "h8 h9\n\nh8 h8\n");

        assertRefused(run("match gomoku random random --openings @openings"), "line 3: move 2 (h8) is refused");
    }

    @ParameterizedTest
    @CsvSource({"checkers,english-ballots.txt", "gomoku,freestyle-15.txt"})
    void publishedOpeningsAreRead(String game, String file) {
        String openings = Needs.cases(game + "/openings/" + file).toString();

        assertThat(Cli.in(home)
                        .run("match", game, "random", "random", "--games", "1", "--openings", openings)
                        .exit())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            random                            | at least two players
            random human                      | a program must play here
            random mtcs                       | did you mean 'mcts'?
            random random --games 0           | from 1 to 1000000 games
            random random --shard 0/3         | I from 1 to N
            random random --shard 4/3         | I from 1 to N
            random random --sprt 5,0          | the lower first
            random random random --sprt 0,5   | compares two players
            random random --concurrency 0     | --concurrency must be from 1
            random random --resume            | needs --out
            random random --clock soon        | no time control
            random random --openings @none    | no such file
            """)
    void badUsageIsRefusedBeforeAnythingIsWritten(String arguments, String message) {
        assertRefused(run("match gomoku " + arguments), message);
        assertThat(home).isEmptyDirectory();
    }

    private static void assertRefused(Cli.Result result, String message) {
        assertThat(result.err()).contains(message);
        assertThat(result.exit()).isEqualTo(2);
    }

    /** Runs a command line in which {@code @name} is a file in the scratch folder. */
    private Cli.Result run(String line) {
        return Cli.in(home)
                .run(Stream.of((line + " --json").split(" "))
                        .map(word -> word.startsWith("@")
                                ? home.resolve(word.substring(1)).toString()
                                : word)
                        .toArray(String[]::new));
    }
}
