package dev.plyboard.gomoku.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Move;
import dev.plyboard.api.grid.Size;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.gomoku.Gomoku;
import dev.plyboard.gomoku.rules.GomokuBoard;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GomocupMessagesTest {
    private final Node<GomokuBoard, Move> node = new GameTree<>(new Gomoku()).root();

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Depth 9-20 | Eval 200 | Time 81ms | H9 G8 J7;                            h9; h9 g8 j7; 0.73; 0
            depth 9-20 ev -200 n 12K n/ms 700 tm 17 pv H7 G8 J9;                     h9; h9 g8 j7; 0.27; 12000
            Speed 1M | Depth 5-9 | Eval +M7 | Node 40 | Time 1ms//Bestline [H9] [G8]; h9; h9 g8;    1;    40
            ev 0 pv 7,6 6,7//depth 3-3 multipv 2 ev -900 pv A1;                      h9; h9 g8;    0.5;  0
            ev -M2 pv H8 G8 G9;                                                      h8; h8 g8;    0;    0
            ev 0 pv A1 A2;                                                           h9; h9;       0.5;  0
            I am thinking;                                                           h9; h9;       ;     0
            """)
    void aBrainsMessagesGiveItsChanceAndAsMuchOfItsLineAsIsSure(
            String said, String move, String line, @Nullable Double chance, long nodes) {
        GomocupMessages messages = new GomocupMessages();
        Stream.of(said.split("//")).forEach(text -> messages.hear("MESSAGE " + text));
        Analysis.Candidate<Move> best = messages.analysis(
                        node, node.read(move, node.game().notation()), new GomocupPoints(new Size(15, 15)))
                .orElseThrow()
                .candidates()
                .get(0);
        assertThat(String.join(" ", best.spelledFrom(node))).isEqualTo(line);
        assertThat(best.knownChance().map(known -> Math.round(known * 100) / 100.0))
                .isEqualTo(Optional.ofNullable(chance));
        assertThat(best.nodes()).isEqualTo(nodes);
    }
}
