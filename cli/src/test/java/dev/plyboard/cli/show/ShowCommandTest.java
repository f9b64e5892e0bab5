package dev.plyboard.cli.show;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShowCommandTest {
    @TempDir
    Path home;

    @Test
    void reportsAPosition() {
        assertThat(Cli.in(home)
                        .run("show", "go", "--size", "3", "--moves", "A1 B2 A2", "--json")
                        .out())
                .isEqualTo("""
                        {"game":"go","variant":"chinese","status":"ok","plies":3,"toMove":"white",\
                        "position":".../XO./X.. w","captured":{"black":0,"white":0},"winner":null,"result":null,\
                        "legal":["A3","B3","C3","C2","B1","C1","pass"]}
                        """);
    }

    @Test
    void aRefusedMoveIsReportedAtThePositionBeforeIt() {
        var result = Cli.in(home).run("show", "gomoku", "--size", "3", "--moves", "ｂ２ B2 a1", "--json");
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.json().get("status").asText()).isEqualTo("illegal");
        assertThat(result.json().get("position").asText()).isEqualTo(".../.X./... w");
        assertThat(result.json().at("/error/rule").asText()).isEqualTo("occupied");
        assertThat(result.json().at("/error/ply").asInt()).isEqualTo(2);
    }

    @Test
    void picksAGameAndAMoveOfARecord() throws IOException {
        String file = write("(;GM[1]SZ[5];B[aa])(;GM[1]SZ[3]AB[bb];W[aa];B[cc];W[cc])");
        var cli = Cli.in(home);
        assertThat(cli.run("show", "--load", file, "--index", "2", "--ply", "1", "--json")
                        .out())
                .contains("O../.X./... b");
        var pastTheFault = cli.run("show", "--load", file, "--index", "2", "--json");
        assertThat(pastTheFault.exit()).isEqualTo(1);
        assertThat(pastTheFault.json().at("/error/ply").asInt()).isEqualTo(3);
        assertThat(cli.run("show", "--load", file, "--ply", "2").err()).contains("from 0 to 1");
        assertThat(cli.run("show", "--load", file, "--index", "3").exit()).isEqualTo(2);
    }

    @Test
    void writesAPicture() {
        Path picture = home.resolve("board.svg");
        assertThat(Cli.in(home)
                        .run("show", "checkers", "--out", picture.toString())
                        .exit())
                .isZero();
        assertThat(picture).content().contains("<svg");
    }

    private String write(String record) throws IOException {
        return Files.writeString(home.resolve("games.sgf"), record).toString();
    }
}
