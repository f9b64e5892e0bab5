package dev.plyboard.go.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Move;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.protocol.Driver;
import dev.plyboard.engine.protocol.OutsideEngine;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.go.Go;
import dev.plyboard.go.Goban;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.testing.Dialogue;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GtpAnalysisTest {
    private final Go go = Goban.game("size=5 komi=0.5");
    private final Node<GoBoard, Move> node = new GameTree<>(go).root().play("C3");

    @Test
    void kataGoIsStoppedOnceItsVisitsAreSpentAndItsLastReportCounts() {
        Engine engine = engine(
                "lz-analyze kata-analyze",
                "info move B2 visits 9 winrate 0.9 order 0 pv B2",
                "info move D4 visits 30 winrate 2.5e-2 order 1 pv D4 C3 B2 info move C2 visits 80 winrate 0.4 order 0 pv C2 D2 pvVisits 80 9");
        Analysis<Move> analysis = analyse(engine).orElseThrow();
        assertThat(engine.takeHeard()).endsWith("play B C3", "kata-analyze W 10 maxmoves 20", "protocol_version");
        assertThat(analysis.nodes()).isEqualTo(110);
        assertThat(analysis.candidates())
                .map(one -> one.spelledFrom(node) + " " + one.chance())
                .containsExactly("[C2, D2] 0.4", "[D4] 0.025");
        assertThat(node.children()).isEmpty();
    }

    @Test
    void leelaZeroCountsInTenThousandths() {
        Engine engine = engine("lz-analyze", "info move C2 visits 100 winrate 4321 prior 9 order 0 pv C2 pass");
        assertThat(analyse(engine).orElseThrow().candidates().get(0).chance()).isEqualTo(0.4321);
    }

    @Test
    void anEngineThatCannotAnalyseOrReportsNonsenseGivesNothing() {
        assertThat(analyse(engine("genmove"))).isEmpty();
        assertThat(analyse(engine("lz-analyze", "info move C3 visits 100 winrate x pv C3")))
                .isEmpty();
    }

    private Optional<Analysis<Move>> analyse(Engine engine) {
        Driver<GoBoard, Move> driver = new Gtp(go).driver(engine);
        driver.greet();
        return driver.analyse(node, 3);
    }

    private static Engine engine(String commands, String... reports) {
        return new Engine(line -> line.contains("-analyze")
                ? Stream.concat(Stream.of("="), Stream.of(reports)).toList()
                : line.equals("protocol_version")
                        ? List.of("", "= 2", "")
                        : List.of(line.equals("list_commands") ? "= " + commands : "=", ""));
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
