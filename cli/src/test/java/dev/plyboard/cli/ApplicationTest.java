package dev.plyboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.plyboard.cli.prompt.CancelledException;
import dev.plyboard.cli.prompt.Prompt;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.roster.Players;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApplicationTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({"No space left on device, 2", "Broken pipe, 0"})
    void outputThatIsLostIsAnErrorUnlessItsReaderHasLeft(String cause, int exit) {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int letter) throws IOException {
                throw new IOException(cause);
            }
        };
        var err = new ByteArrayOutputStream();
        assertThat(Cli.in(home).application(full, err).run("games")).isEqualTo(exit);
        assertThat(err.toString(UTF_8))
                .isEqualTo(exit == 0 ? "" : "plyboard: cannot write the output: " + cause + "\n");
    }

    @Test
    void controlCEndsALessonQuietly() {
        Prompt prompt = mock(Prompt.class);
        when(prompt.ask(any())).thenThrow(new CancelledException());
        var result = Cli.in(home).with(Prompt.class, prompt).run("learn", "go");
        assertThat(result.exit()).isEqualTo(130);
        assertThat(result.err()).isEmpty();
    }

    @Test
    void oneStepOfAnExplanationIsOneInJsonToo() {
        assertThat(Cli.in(home)
                        .run("explain", "go", "D4", "--step", "2", "--json")
                        .json()
                        .path("steps"))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            shwo                                  | did you mean 'show'?
            show gomuku                           | did you mean 'gomoku'?
            show go --variant japnese             | did you mean 'japanese'?
            show go -o kommi=5                    | did you mean 'komi'?
            show go --jsno                        | did you mean '--json'?
            show go -o komi                       | KEY=VALUE
            show go --size 53                     | from 2 to 52
            show go --seed x                      | 'x' is not a whole number
            show go --size                        | --size
            show go extra                         | unexpected argument 'extra'
            show go --position nonsense           | its rows and then the side to move
            show go --ply 3                       | need --load
            show go --out board.bmp               | .svg, .png or .gif
            show                                  | name a game
            show --load missing.sgf               | missing.sgf
            play go --white compter               | did you mean 'computer'?
            play go --player 3=random             | unknown seat '3'
            play go --clock soon                  | no time control
            play go --theme classic               | unknown go theme
            play --resume                         | no saved game
            play go --resume --size 9             | keeps its variant
            """)
    void badInputIsOneOrTwoPlainLines(String arguments, String cause) {
        var result = Cli.in(home).run(arguments.split(" "));
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(cause).doesNotContain("Exception");
        assertThat(result.err().lines()).hasSizeBetween(1, 2);
    }

    @Test
    void globalOptionsStandBeforeOrAfterTheCommand() {
        var before = Cli.in(home).run("--seed", "1", "--json", "games", "go");
        assertThat(before.json().get("variants").get(0).asText()).isEqualTo("chinese");
        assertThat(Cli.in(home).run("games", "go", "--json", "--seed=1")).isEqualTo(before);
    }

    @Test
    void theHelpListsEveryCommandAndEachHasItsOwn() {
        String overview = Cli.in(home).run("--help").out();
        for (String command : CommandList.names()) {
            assertThat(overview).contains("\n  " + command + " ");
            var help = Cli.in(home).run("help", command);
            assertThat(help.exit()).isZero();
            assertThat(help.out()).startsWith("Usage: plyboard " + command).contains("--plugin");
        }
    }

    @Test
    void aStackTraceNeedsDebug() {
        Players players = mock();
        when(players.create(any(), any(), anyLong())).thenThrow(new IllegalStateException("a bug"));
        var cli = Cli.in(home).with(Players.class, players);
        assertThat(cli.run("play", "go", "--black", "random").err())
                .contains("a bug")
                .doesNotContain("\tat ");
        assertThat(cli.run("play", "go", "--black", "random", "--debug").err()).contains("\tat ");
    }

    @Test
    void gamesDescribesVariantsOptionsAndThemes() {
        assertThat(Cli.in(home).run("games", "gomoku").out()).contains("renju", "connect", "default 15", "classic");
        assertThat(Cli.in(home)
                        .with(Catalogue.class, Catalogue.of())
                        .run("games")
                        .out())
                .contains("no games");
    }

    @Test
    void withoutAGamesJarOnlyThatGameIsGone() throws Exception {
        Process child = ChildJvm.of(home, entry -> !entry.matches(".*(/checkers/target/|plyboard-checkers).*"), "games")
                .start();
        assertThat(new String(child.getInputStream().readAllBytes(), UTF_8))
                .contains("  go  ", "  gomoku  ")
                .doesNotContain("  checkers  ");
        assertThat(child.waitFor()).isZero();
    }
}
