package dev.plyboard.cli.study;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzlesCommandTest {
    /** White is to move, though nothing but the first move says so, and the right line is not the first. */
    private static final String PROBLEM = "(;GM[1]SZ[9]GN[Corner]AB[aa][ba]AW[ab][cb]C[White to kill.]"
            + "(;W[ee];B[ca]C[Too slow.])(;W[bb];B[ca];W[da]C[RIGHT])(;W[ca]C[Also correct.]))";

    @TempDir
    Path home;

    @Test
    void aHandicapGameIsNoProblem() throws IOException {
        String moves = "abcdefghijk"
                .chars()
                .mapToObj(x -> ";W[%cr];B[%cb]".formatted(x, x))
                .collect(Collectors.joining());
        Path file = Files.writeString(home.resolve("game.sgf"), "(;GM[1]SZ[19]HA[2]AB[dp][pd]" + moves + ")");
        assertThat(Cli.in(home).run("puzzles", file.toString(), "--list").err()).contains("holds only games");
    }

    @Test
    void noTextIsWrittenUnderAnArchivesName() throws IOException {
        Path file = Files.writeString(home.resolve("corner.sgf"), PROBLEM);
        Path zip = home.resolve("out.zip");
        for (String command : List.of("puzzles", "review", "convert")) {
            assertThat(Cli.in(home)
                            .run(command, file.toString(), "--out", zip.toString())
                            .err())
                    .as(command)
                    .contains("is an archive");
        }
        assertThat(zip).doesNotExist();
    }

    @Test
    void aProblemIsPlayedAgainstItsAnswerAndAMissIsKeptUntilSolved() throws IOException {
        Path file = Files.writeString(home.resolve("corner.sgf"), PROBLEM);
        String first = Cli.in(home)
                .typing("E5", "H2", "B8", "D9")
                .run("puzzles", file.toString())
                .out();
        Files.delete(file);

        assertThat(first)
                .containsSubsequence(
                        "White to kill.",
                        "No.",
                        "Black plays C9. Too slow.",
                        "That is not in the answer.",
                        "Right.",
                        "Black plays C9.",
                        "Find the next move.",
                        "Right.",
                        "Puzzle done: Corner",
                        "kept for another try")
                .doesNotContain("RIGHT");
        assertThat(Cli.in(home).typing("answer", "C9").run("puzzles").out())
                .contains("Play B8.", "kept for another try");
        assertThat(Cli.in(home).typing("C9").run("puzzles").out()).contains("Also correct.", "Puzzle done");
        assertThat(Cli.in(home).run("puzzles").out()).contains("No missed puzzle");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    (;GM[1]SZ[9]AB[aa](;B[bb])(;B[cc]))                                   | B8
                    (;GM[1]SZ[9]AB[aa](;B[bb]BM[1])(;B[cc])(;B[dd]TE[1])(;B[ee]))         | C7 D6
                    (;GM[1]SZ[9]AB[aa](;B[bb];W[cc]WV[])(;B[cc])(;B[dd]))                 | C7 D6
                    (;GM[1]SZ[9]AB[aa](;B[bb];W[cc];C[Wrong.])(;B[cc]))                   | C7
                    (;GM[1]SZ[9]AB[aa](;B[bb]C[The right side dies.])(;B[cc]N[正解]))      | C7
                    (;GM[1]SZ[9](;AB[aa];B[bb])(;AW[aa];W[cc]))                           | B8 C7
                    [FEN "W:W22,24,27,32:B7,10,15,20"] 1. 27-23 (1. 22-17) 20x27 *        | 27-23
                    [FEN "B:W22,30,31:B1,2,14"] 1. 14-18? 22x15 *                         | 22x15
                    """)
    void eachWayOfMarkingAnAnswerIsUnderstood(String record, String solutions) throws IOException {
        Path file = Files.writeString(home.resolve("problem.txt"), record);

        assertThat(solutions(file)).isEqualTo(solutions);
    }

    @Test
    void manyProblemsAfterOneLongIntroductionAreRefused() throws IOException {
        String record = "(;GM[1]SZ[9]C[" + "x".repeat(100_000) + "]" + "(;AB[aa];B[bb])".repeat(400) + ")";
        Path file = Files.writeString(home.resolve("many.sgf"), record);

        assertThat(Cli.in(home).run("puzzles", file.toString(), "--list").err()).contains("too much before");
    }

    @Test
    void forcedWinsAreWrittenAsAProblemFile() throws IOException {
        Path game = Files.writeString(
                home.resolve("game.sgf"), "(;GM[4]SZ[15]PB[Ann]PW[Bob];B[hh];W[hg];B[ih];W[ig];B[gh];W[aa];B[fh])");
        Path out = home.resolve("wins.sgf");
        Cli.in(home)
                .run(
                        "puzzles",
                        game.toString(),
                        "--make=wins",
                        "--name=ann",
                        "--player=computer:nodes=100",
                        "--threads=1",
                        "--seed=1",
                        "--out=" + out);

        assertThat(Files.readString(out)).contains("TE[1]");
        assertThat(solutions(out).split(" ")).contains("f8", "j8");
        assertThat(Cli.in(home).run("puzzles", game.toString()).err()).contains("only games");
        assertThat(Cli.in(home)
                        .run("puzzles", game.toString(), "--make=wins", "--name=cy")
                        .err())
                .contains("no player's name holds 'cy'");
    }

    @Test
    void theStoredFormatOpensAndALaterOneIsRefusedByName() throws IOException {
        Path folder = Files.createDirectory(home.resolve("missed"));
        String stored = Files.readString(Needs.checkout().resolve("cli/src/test/resources/puzzle-v1.plyboard"));
        Files.writeString(folder.resolve("a.plyboard"), stored);
        Files.writeString(folder.resolve("b.plyboard"), stored.replace("puzzle 1", "puzzle 2"));
        Cli.Result result = Cli.in(home).typing("B8", "D9").run("puzzles");

        assertThat(result.out()).contains("White to kill.", "Puzzle done: Corner (1 of 1)");
        assertThat(result.err()).contains("b.plyboard", "this release reads 'puzzle 1'");
        assertThat(folder.resolve("b.plyboard")).exists();
    }

    private String solutions(Path file) {
        List<String> moves = new ArrayList<>();
        Cli.in(home)
                .run("puzzles", file.toString(), "--json")
                .jsonLines()
                .forEach(puzzle -> puzzle.get("solutions").forEach(move -> moves.add(move.asText())));
        return String.join(" ", moves);
    }
}
