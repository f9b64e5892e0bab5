package dev.plyboard.cli.analyze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.mock;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.cli.Cli;
import dev.plyboard.engine.player.RandomPlayer;
import dev.plyboard.engine.roster.Players;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnalyzeCommandTest {
    @TempDir
    Path home;

    @Test
    void aWinInOneIsProven() {
        JsonNode json = analyse("gomoku", "--moves", "a1 a2 b1 b2 c1 c2 d1 d2");

        assertThat(json.get("best").asText()).isEqualTo("e1");
        assertThat(json.get("proven").asText()).isEqualTo("win");
        assertThat(json.get("score").asDouble()).isEqualTo(1);
    }

    @Test
    void goHasALeadAndOwnersForTheSideToMoveAndOtherGamesHaveNone() {
        String walls = "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass E3 A3";
        JsonNode json = analyse("go", "--size", "5", "-o", "komi=0.5", "--moves", walls);
        assertThat(json.get("lead").asDouble()).isBetween(-5.5, -3.5);
        assertThat(json.get("ownership")).hasSize(25);
        assertThat(json.at("/ownership/A1").asDouble()).isLessThan(-0.9);
        assertThat(Cli.in(home)
                        .run("show", "go", "--size", "5", "-o", "komi=0.5", "--moves", walls, "--estimate")
                        .out())
                .containsPattern("Black.*expected lead");
        assertThat(analyse("gomoku", "--size", "5").has("lead")).isFalse();
        assertThat(Cli.in(home).run("show", "gomoku", "--estimate").err()).contains("no score to estimate");
    }

    @Test
    void aFourIsBlockedAndNothingIsClaimed() {
        JsonNode json = analyse("gomoku", "--moves", "a1 h8 b1 k3 c1 c12 d1");

        assertThat(json.get("best").asText()).isEqualTo("e1");
        assertThat(json.get("proven").isNull()).isTrue();
    }

    @Test
    void aPlayerThatGivesNoChanceHasNone() {
        JsonNode json = Cli.in(home)
                .run("analyze", "gomoku", "--player=random", "--json")
                .json();

        assertThat(json.get("score").isNull()).isTrue();
        assertThat(json.at("/candidates/0/score").isNull()).isTrue();
        assertThat(Cli.in(home).run("analyze", "gomoku", "--player=random").out())
                .containsPattern("[a-o]\\d+ +- +0")
                .doesNotContain("%");
    }

    @Test
    void aHintHasNoChanceEither() {
        Players players = mock();
        doReturn(new RandomPlayer<>(1)).when(players).create(any(), any(), anyLong());

        assertThat(Cli.in(home)
                        .with(Players.class, players)
                        .typing("hint")
                        .run("play", "gomoku")
                        .out())
                .containsPattern("Hint: [a-o]\\d+\n");
    }

    @Test
    void aFinishedGameIsSaidToBeOver() {
        var result = Cli.in(home).run("analyze", "gomoku", "--moves", "a1 a2 b1 b2 c1 c2 d1 d2 e1");

        assertThat(result.out()).contains("The game is over. Black wins");
    }

    @Test
    void aPassIsAnsweredByAPassOnlyOnceTheGameIsSettled() {
        String settled = ".X.XO.O/X.XXOO./.X.XO.O/X.XXOO./.X.XO.O/X.XXOO./.X.XO.O w";

        assertThat(best("--position", settled, "-o", "komi=0.5", "--moves", "pass"))
                .isEqualTo("pass");
        assertThat(best("--size", "7", "--moves", "D4 C3 pass", "-o", "komi=-0.5"))
                .isNotEqualTo("pass");
    }

    @Test
    void itDoesNotPassOnAnOpenBoardNorFillItsLastEyes() {
        assertThat(best("--size", "7")).isNotEqualTo("pass");
        assertThat(best("--position", ".XXO./XXXOO/XXXOO/XXXOO/.XXO. b")).isEqualTo("pass");
    }

    private String best(String... arguments) {
        return analyse("go", arguments).get("best").asText();
    }

    private JsonNode analyse(String game, String... arguments) {
        return Cli.in(home)
                .run(Stream.concat(
                                Stream.of("analyze", game, "--json", "--seed", "1", "--player", "mcts:nodes=1000"),
                                Stream.of(arguments))
                        .toArray(String[]::new))
                .json();
    }
}
