package dev.plyboard.checkers.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plyboard.api.Settings;
import dev.plyboard.checkers.Checkers;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.protocol.OutsideEngine;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.testing.Dialogue;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class HubDriverTest {
    private final Checkers game = new Checkers().with(Settings.of("international"));
    private final Node<CheckersBoard, CheckersMove> start = new GameTree<>(game).root();

    @Test
    void theLastInfoGivesTheChanceAndTheLine() {
        Engine engine = new Engine(line -> !line.equals("go analyze")
                ? List.of()
                : List.of(
                        "info depth=1 score=3 pv=\"31-26\"",
                        "info depth=9 score=-1.0 nodes=100 pv=\"32-28 19-23 28x19x23 1-2\"",
                        "info time=0.2",
                        "done move=32-28"));
        Analysis.Candidate<CheckersMove> best = new HubDriver(game, engine)
                .analyse(start, 3)
                .orElseThrow()
                .candidates()
                .get(0);
        assertThat(best.spelledFrom(start)).containsExactly("32-28", "19-23", "28x19");
        assertThat(best.chance()).isCloseTo(0.269, within(0.001));
        assertThat(best.nodes()).isEqualTo(100);
    }

    private static final class Engine extends Dialogue implements OutsideEngine {
        Engine(Function<String, List<String>> answers) {
            super(answers);
        }

        @Override
        public Budget budget() {
            return Budget.ofNodes(100);
        }
    }
}
