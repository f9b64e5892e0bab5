package dev.plyboard.cli.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.plyboard.cli.Cli;
import dev.plyboard.cli.console.Screen;
import dev.plyboard.cli.prompt.Prompt;
import dev.plyboard.cli.prompt.PromptRequest;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.testing.CoinBoxes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretsAtTheKeyboardTest {
    private static final Screen TERMINAL = new Screen(true, false, false, true);
    private static final String CLEAR = "\033[H\033[2J\033[3J";

    @TempDir
    Path home;

    @Test
    void nothingThatWhiteCanTypeTellsWhereTheCoinIs() throws IOException {
        for (String format : List.of("--json", "--debug")) {
            assertThat(allThatWhiteLearns("box1", format))
                    .isEqualTo(allThatWhiteLearns("box4", format))
                    .contains("box2");
        }
    }

    private String allThatWhiteLearns(String coin, String format) throws IOException {
        Path file = home.resolve("game.plyboard");
        Files.deleteIfExists(file);
        Players quick = mock();
        when(quick.create(any(), any(), anyLong()))
                .thenAnswer(call -> new Players().create(new CoinBoxes(), "mcts:nodes=50", 1));
        var result = boxes().with(Players.class, quick)
                .typing(
                        "board",
                        "moves",
                        "history",
                        "hint",
                        "why box1",
                        "why box4",
                        "box9",
                        "box2",
                        "comment",
                        "undo",
                        "back 2",
                        "board",
                        "moves",
                        "hint",
                        "why box1",
                        "variation",
                        "box1",
                        "continue",
                        "goto start",
                        "variation 1",
                        "redo",
                        "goto end",
                        "save " + file)
                .run("play", "coin-boxes", "--moves", coin + " lock", "--black", "random", "--seed", "1", format);
        return result.out() + result.err() + Files.readString(file);
    }

    @Test
    void aProgramsSecretMoveCannotBeTypedForIt() {
        var result =
                boxes().typing("box2", "box3", "goto start", "box1").run("play", "coin-boxes", "--black", "random");

        assertThat(result.out()).containsSubsequence("Move 1: Black ?", " wins", "Cannot do that: it is not your move");
    }

    @Test
    void programsAloneAreWatchedAsByASpectatorUntilTheEnd() {
        var reports = boxes().run("play", "coin-boxes", "--black", "random", "--white", "random", "--json")
                .jsonLines();

        assertThat(reports.subList(1, reports.size() - 1)).isNotEmpty().allSatisfy(report -> {
            assertThat(report.get("position").asText()).startsWith("start ?");
            assertThat(report.get("seenBy").asText()).isEqualTo("spectator");
        });
        assertThat(reports.get(reports.size() - 1).get("position").asText()).startsWith("start box");
    }

    @Test
    void inAPipeTheDevicePassesWithoutALine() {
        assertThat(boxes().typing("box3", "lock", "box1", "", "box3")
                        .run("play", "coin-boxes")
                        .out())
                .containsSubsequence(
                        "Move 1: Black box3", "Move 2: Black lock", "Pass the device to White.", "Move 1: Black ?")
                .endsWith("White wins: found the coin\n");
    }

    @Test
    void onATerminalTheScreenAndTheTypedLinesAreWipedBeforeTheNextSeatLooks() {
        var lines = List.of("", "box3", "lock", "box1", "", "box1", "history", "", "box1")
                .iterator();
        List<String> asked = new ArrayList<>();
        Prompt prompt = mock();
        when(prompt.ask(any())).thenAnswer(call -> {
            PromptRequest request = call.getArgument(0);
            asked.add(request.text() + (request.completions().get().contains("box1") ? " with moves" : ""));
            return lines.hasNext() ? Optional.of(lines.next()) : Optional.empty();
        });
        doAnswer(call -> asked.add("forget")).when(prompt).forget();

        String out = boxes().on(TERMINAL)
                .with(Prompt.class, prompt)
                .run("play", "coin-boxes", "--plain")
                .out();

        String toClear = "Press Enter to clear the screen, and pass the device to White";
        String toTake = "Pass the device to White, who then presses Enter";
        assertThat(asked)
                .startsWith(
                        "Pass the device to Black, who then presses Enter",
                        "Black to move with moves",
                        "Black to move",
                        toClear,
                        toClear,
                        "forget",
                        toTake,
                        toTake,
                        toTake,
                        "White to move with moves");
        assertThat(out.substring(0, out.indexOf(CLEAR))).containsSubsequence("$", "Move 2: Black lock", "[secret]");
        assertThat(out.substring(out.indexOf(CLEAR)))
                .contains("1. ? 2. lock", "Move 3: White box1")
                .doesNotContain("$", "box3");
        assertThat(out.substring(out.lastIndexOf(CLEAR))).contains("--resume").doesNotContain("Move");
    }

    @Test
    void aFileHoldsASpectatorsViewUntilTheGameIsOver() throws IOException {
        String file = home.resolve("game.plyboard").toString();
        boxes().typing("box3").run("play", "coin-boxes", "--save", file);

        assertThat(Files.readString(Path.of(file)))
                .contains("seen-by \"a spectator\"", "black ?")
                .doesNotContain("box3");
        var refused = boxes().run("replay", file);
        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains("holds only what a spectator has seen");

        boxes().typing("lock", "box3").run("play", "--resume");

        assertThat(boxes().run("replay", file, "--json").json().get("position").asText())
                .isEqualTo("start box3 lock box3");
    }

    @Test
    void convertWritesAnUnfinishedGamesSecretsOnlyWhenAsked() throws IOException {
        boxes().typing("box3").run("play", "coin-boxes");
        String autosave =
                boxes().run("play", "--list", "--json").json().get("file").asText();

        var usual = boxes().run("convert", autosave);
        assertThat(usual.out()).contains("seen-by \"a spectator\"", "black ?").doesNotContain("box3");
        assertThat(usual.err()).contains("secrets are left out", "--seat all");
        assertThat(boxes().run("convert", autosave, "--seat", "black").out()).contains("seen-by", "box3");
        assertThat(boxes().run("convert", autosave, "--seat", "all").out())
                .contains("box3")
                .doesNotContain("seen-by");

        assertThat(boxes().run("convert", autosave, "--out", autosave).err()).contains("is left as it is");
        assertThat(Files.readString(Path.of(autosave))).contains("box3");

        boxes().typing("lock", "box3").run("play", "--resume");
        assertThat(boxes().run("convert", autosave).out())
                .contains("black box3")
                .doesNotContain("seen-by");
    }

    @Test
    void aRecordOfAPositionThatLeavesSecretsOutIsShownButNotPlayedOn() throws IOException {
        String start = "plyboard 1\ngame liars-dice\nposition \"21111/????? / 1\"\n";
        String position = Files.writeString(home.resolve("position.plyboard"), start + "end\n")
                .toString();
        String game = Files.writeString(home.resolve("game.plyboard"), start + "1. red 1x3\n2. blue liar\nend\n")
                .toString();
        Cli cli = Cli.in(home);

        assertThat(cli.run("show", "--load", position).out()).contains("Position: 21111/????? / 1");
        assertThat(cli.run("convert", position, "--out", position).exit()).isZero();
        assertThat(Path.of(position)).content().contains("21111/????? / 1");
        assertThat(List.of(
                        cli.run("play", "--load", position),
                        cli.run("replay", game),
                        cli.run("show", "--load", position, "--seat", "blue"),
                        cli.run("find", position, "--position", "21111/????? / 1"),
                        cli.run("analyze", "liars-dice", "--position", "?????/..... / 2")))
                .allSatisfy(refusal -> {
                    assertThat(refusal.exit()).isEqualTo(2);
                    assertThat(refusal.err()).contains("the position leaves secrets out");
                });
    }

    @Test
    void onlyItsOwnerCanReadTheAutosave() throws IOException {
        assumeTrue(home.getFileSystem().supportedFileAttributeViews().contains("posix"));
        boxes().typing("box3", "undo", "box2", "lock").run("play", "coin-boxes");

        Path autosave = Path.of(
                boxes().run("play", "--list", "--json").json().get("file").asText());

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(autosave)))
                .isEqualTo("rw-------");
    }

    private Cli boxes() {
        return Cli.in(home).offering(new CoinBoxes());
    }
}
