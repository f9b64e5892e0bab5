package dev.plyboard.go.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.go.Go;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.Test;

class GoPositionWriterTest {
    @Test
    void eachMoveBecomesARowWithTheBoardBeforeItAndTheMoversKomi() throws IOException {
        var node = new GameTree<>(new Go()).root();
        for (int move = 0; move < 50; move++) {
            node = node.play(new Point(move % 19, 2 * (move / 19)));
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(GoPositionWriter.write(node, out)).isEqualTo(50);
        assertThat(GoPositionWriter.write(node.parent().orElseThrow(), out)).isZero();

        ByteBuffer rows = ByteBuffer.wrap(out.toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
        short[] second = new short[363];
        rows.asShortBuffer().get(363, second);
        assertThat(rows.limit()).isEqualTo(50 * 363 * 2);
        assertThat(second[0] & 0b1000_0111)
                .as("Black's last move, seen by White")
                .isEqualTo(0b1000_0101);
        assertThat(second[361]).as("the point played").isEqualTo((short) 1);
        assertThat(second[362]).as("twice White's komi").isEqualTo((short) 15);
    }
}
