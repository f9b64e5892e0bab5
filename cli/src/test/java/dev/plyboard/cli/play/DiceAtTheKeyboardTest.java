package dev.plyboard.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import dev.plyboard.cli.console.Screen;
import dev.plyboard.testing.DiceRace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiceAtTheKeyboardTest {
    @TempDir
    Path home;

    @Test
    void aMoveIsToldWithTheRollAfterIt() {
        String out =
                race().typing("run").run("play", "dice-race", "--moves", "31").out();

        assertThat(out)
                .containsSubsequence("[3] [1]", "Move 1: Black rolls 31", "Move 2: Black run\nMove 3: White rolls ");
        var latest =
                race().typing("run").run("play", "dice-race", "--json").json().get("latest");
        assertThat(latest.findValuesAsText("roll")).containsExactly("false", "true");
    }

    @Test
    void aColourTerminalDrawsThePips() {
        String out = race().on(new Screen(false, true, false, true))
                .run("show", "dice-race", "--moves", "52")
                .out();

        assertThat(out.replaceAll("\033\\[[\\d;]*m", ""))
                .containsSubsequence("●   ●        ●", "\n     ●    ", "●   ●    ●");
    }

    @Test
    void neitherResumingNorUndoingBringsAnotherRoll() {
        String first = position(race(), "play", "dice-race", "--seed", "1");
        assertThat(position(race(), "play", "--resume", "--seed", "2"))
                .isEqualTo(first)
                .matches("start \\d\\d");

        String stepped = position(race().typing("step", "step", "step"), "play", "--resume", "--seed", "3");
        String ran = position(
                race().typing("undo", "undo", "undo", "undo", "run", "step", "step"),
                "play",
                "--resume",
                "--seed",
                "4");

        assertThat(ran).isEqualTo(stepped.replaceFirst("step", "run"));
    }

    @Test
    void nobodyTypesARoll() {
        String out = race().typing("66", "back", "66", "hint", "0", "help")
                .run("play", "dice-race")
                .out();

        assertThat(out)
                .containsSubsequence("[no-roll]", "Black to roll", "a roll, which nobody chooses", "no move to suggest")
                .doesNotContain("Move 2", "one of these");
    }

    @Test
    void aRecordThatEndsBeforeARollGoesOnWithIt() throws IOException {
        Path file = Files.writeString(
                home.resolve("race.plyboard"), "plyboard 1\ngame dice-race\n1. black 31\n2. black run\nend\n");

        String rolled = position(race(), "play", "--load", file.toString());

        assertThat(rolled).matches("start 31 run \\d\\d");
        assertThat(position(race().typing("step"), "play", "--resume")).startsWith(rolled + " step ");
    }

    @Test
    void aGameForOneIsPlayedToItsScore() {
        assertThat(Cli.in(home)
                        .typing("d2d4", "undo", "d6d4", "d3d5", "d1d3", "b4d4", "e4c4", "g4e4")
                        .run("play", "peg-solitaire")
                        .out())
                .contains("Move 6: Red g4e4");
        assertThat(Cli.in(home)
                        .run("play", "peg-solitaire", "--player", "1=random")
                        .out())
                .containsPattern("Game over: \\d+ pegs are left \\(score \\d+\\)\n$");
    }

    private static String position(Cli cli, String... arguments) {
        String[] asJson =
                Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray(String[]::new);
        return cli.run(asJson).json().get("position").asText();
    }

    private Cli race() {
        return Cli.in(home).offering(new DiceRace());
    }
}
