package dev.plyboard.go.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plyboard.go.Goban;
import dev.plyboard.go.cursor.FastBoard;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PolicyNetworkTest {
    /** The trainer writes this file beside the weights: for each position its shape and komi, planes and logits. */
    @Test
    void itComputesWhatTheTrainerDoesOnAnyShapeOfBoard() throws IOException {
        List<String> lines;
        try (InputStream in = getClass().getResourceAsStream("/network/answers.txt")) {
            lines = new String(in.readAllBytes(), UTF_8).lines().toList();
        }
        assertThat(lines).hasSize(6);
        for (int at = 0; at < lines.size(); at += 3) {
            double[] facts = numbers(lines.get(at));
            int[] planes = Arrays.stream(numbers(lines.get(at + 1)))
                    .mapToInt(bits -> (int) bits)
                    .toArray();
            float[] logits = new PolicyNetwork((int) facts[0], (int) facts[1]).logits(planes, facts[2], 0);
            assertThat(IntStream.range(0, logits.length)
                            .mapToDouble(place -> logits[place])
                            .toArray())
                    .containsExactly(numbers(lines.get(at + 2)), within(0.002));
        }
    }

    @Test
    void inEverySymmetryItsAnswerIsAboutTheBoardAsItWasGiven() {
        FastBoard board = new FastBoard(
                Goban.start("size=19")
                        .play("Q16 D4 C3 C4 D3 E4 E3 F3 F2 G3 B4 B5 B3 C6 Q4 G2")
                        .board(),
                false);
        Planes planes = new Planes(board);
        int[] position = planes.read(Planes.remember(0, board.lattice().index(Goban.point("G2"))));
        PolicyNetwork network = new PolicyNetwork(19, 19);
        for (int symmetry = 0; symmetry < 8; symmetry++) {
            float[] logits = network.logits(position, -7.5, symmetry);
            // An open corner is worth a move, and a point on the far edge is not.
            assertThat(logits[planes.place(board.lattice().index(Goban.point("D16")))])
                    .isGreaterThan(logits[planes.place(board.lattice().index(Goban.point("K19")))] + 5)
                    .isGreaterThan(logits[planes.place(board.lattice().index(Goban.point("R16")))] + 3);
        }
    }

    @Test
    void thePlanesTellLibertiesLaddersAndTheLastMoves() {
        // The white stone on C3 has two liberties, and an atari from D3 drives it to the edge.
        FastBoard board =
                new FastBoard(Goban.start("size=9").play("B3 C3 C4 J9 D2 H9").board(), false);
        Planes planes = new Planes(board);
        int[] bits = planes.read(Planes.remember(
                Planes.remember(0, board.lattice().index(Goban.point("D2"))),
                board.lattice().index(Goban.point("H9"))));
        ToIntFunction<String> at = name -> bits[planes.place(board.lattice().index(Goban.point(name)))];
        assertThat(at.applyAsInt("C3")).isEqualTo(0b0100_0001_0101);
        assertThat(at.applyAsInt("D3")).isEqualTo(0b1000_0000_0001);
        assertThat(at.applyAsInt("D2")).isEqualTo(0b0001_0000_0011);
        assertThat(at.applyAsInt("H9")).isEqualTo(0b0000_1010_0101);
    }

    private static double[] numbers(String line) {
        return Stream.of(line.split(" ")).mapToDouble(Double::parseDouble).toArray();
    }
}
