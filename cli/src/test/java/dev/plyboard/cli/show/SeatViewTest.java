package dev.plyboard.cli.show;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import dev.plyboard.testing.CoinBoxes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whose view the commands on one position give. */
class SeatViewTest {
    @TempDir
    Path home;

    @Test
    void aTypedPositionIsShownWholeUnlessASeatIsNamed() {
        assertThat(run("show", "coin-boxes", "--moves", "box2").out()).contains("$", "Position: start box2");
        assertThat(run("show", "coin-boxes", "--moves", "box2", "--seat", "1").out())
                .contains("$");
        assertThat(run("show", "coin-boxes", "--moves", "box2", "--seat", "White")
                        .out())
                .contains("Position: start ?")
                .doesNotContain("$");
        assertThat(run("show", "coin-boxes", "--seat", "spectater").err()).contains("did you mean 'spectator'?");
    }

    @Test
    void anUnfinishedRecordIsShownAsASpectatorSeesIt() throws IOException {
        for (String name : List.of("board.svg", "board.gif")) {
            assertThat(picture(record("box1", "lock"), name)).isEqualTo(picture(record("box4", "lock"), name));
        }
        String file = record("box4", "lock");

        assertThat(run("show", "--load", file, "--json").out())
                .contains("start ? lock")
                .doesNotContain("box4");
        assertThat(run("show", "--load", file, "--moves", "lock", "--json").out())
                .contains("illegal", "start ? lock");
        assertThat(run("replay", file, "--json", "--legal").out())
                .contains("start ? lock")
                .doesNotContain("box4");
        assertThat(run("show", "--load", file, "--seat", "all").out()).contains("start box4 lock");
        assertThat(run("show", "--load", record("box4", "lock", "box4"), "--ply", "2")
                        .out())
                .contains("start box4 lock");
    }

    @Test
    void anExplanationInASeatsViewDoesNotTryTheMove() throws IOException {
        var miss = run("explain", "--load", record("box1", "lock"), "box4", "--seat", "white");
        var hit = run("explain", "--load", record("box4", "lock"), "box4", "--seat", "white");

        assertThat(hit).isEqualTo(miss);
        assertThat(hit.out()).contains("box4 is legal");
        assertThat(run("explain", "--load", record("box4", "lock"), "box4").err())
                .contains("give --seat 2");
        assertThat(run("explain", "coin-boxes", "--moves", "box4 lock", "box4", "--brief")
                        .out())
                .contains("White wins");
    }

    private byte[] picture(String record, String name) throws IOException {
        run("show", "--load", record, "--out", home.resolve(name).toString());
        return Files.readAllBytes(home.resolve(name));
    }

    private String record(String... moves) throws IOException {
        StringBuilder text = new StringBuilder("plyboard 1\ngame coin-boxes\n");
        for (int ply = 1; ply <= moves.length; ply++) {
            text.append(ply + (ply < 3 ? ". black " : ". white ") + moves[ply - 1] + "\n");
        }
        return Files.writeString(home.resolve("game.plyboard"), text + "end\n").toString();
    }

    private Cli.Result run(String... arguments) {
        return Cli.in(home).offering(new CoinBoxes()).run(arguments);
    }
}
