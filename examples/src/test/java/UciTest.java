import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.grid.PieceMove;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.protocol.host.OutsidePlayer;
import dev.plyboard.engine.search.Proof;
import dev.plyboard.engine.text.CommandText;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.testing.ShellEngine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UciTest {
    private static final String SKILL = "option name Skill Level type spin";

    @TempDir
    Path folder;

    @Test
    void eachLinesLatestExactScoreCounts() throws IOException {
        Analysis<PieceMove> analysis = analyse(
                new Chess(),
                "e2e4",
                "option name MultiPV type spin",
                "e7e5",
                "info multipv 1 score cp 900 pv a7a6",
                "info multipv 1 score cp 0 nodes 50 pv e7e5 g1f3 e1e8",
                "info multipv 2 score mate -3 nodes 70 pv f7f6",
                "info multipv 1 score cp 500 lowerbound pv d7d5",
                "info string score cp 1 pv h7h6");
        assertThat(analysis.candidates())
                .map(one -> one.line() + " " + one.chance())
                .containsExactly("[e7e5, g1f3] 0.5", "[f7f6] 0.0");
        assertThat(analysis.nodes()).isEqualTo(70);
        assertThat(ShellEngine.heardIn(folder))
                .endsWith(
                        "setoption name Skill Level value 3",
                        "ucinewgame",
                        "isready",
                        "setoption name MultiPV value 2",
                        "position fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 moves e2e4",
                        "go movetime 200");
    }

    @Test
    void anEngineOfManyGamesIsToldWhichAndCountsRanksFromOne() throws IOException {
        String variants = "option name UCI_Variant type combo default chess var chess";
        assertThat(analyse(new Xiangqi(), "h3e3", variants + " var xiangqi", "h10g8", "info score mate 9 pv h10g8")
                        .proven())
                .contains(Proof.WIN);
        assertThat(ShellEngine.heardIn(folder)).contains("setoption name UCI_Variant value xiangqi");
        assertThatThrownBy(() -> analyse(new Xiangqi(), "h3e3", variants, "e7e5"))
                .hasMessage("the engine does not play xiangqi");
    }

    @Test
    void anEngineOfXiangqiAloneCountsRanksFromZero() throws IOException {
        assertThat(analyse(new Xiangqi(), "h3e3", "id name X", "h9g7", "info score cp 1 pv h9g7")
                        .best())
                .hasToString("h10g8");
        assertThat(ShellEngine.heardIn(folder)).anyMatch(line -> line.endsWith("moves h2e2"));
    }

    @Test
    void anIllegalMoveIsAFailure() {
        assertThatThrownBy(() -> analyse(new Chess(), "e2e4", "id name X", "e7e2"))
                .hasMessageStartingWith("the engine played an illegal move");
    }

    @Test
    void aMoveWithoutAScoreIsJudgedByWhatFollows() {
        try (var player = player(
                new Chess(),
                "",
                "case $c in uci) echo uciok;; isready) echo readyok;; go) echo bestmove d8h4;; esac")) {
            var node =
                    new GameTree<>(new Chess()).root().play("f2f3").play("e7e5").play("g2g4");
            assertThat(player.analyse(node, 1).candidates().get(0).chance()).isEqualTo(1);
        }
    }

    @Test
    void aBotOfTheTextProtocolStillPlays() {
        try (var player = player(new Chess(), "", "case $c in plyboard) echo ok;; think) echo move e2e4;; esac")) {
            assertThat(player.analyse(new GameTree<>(new Chess()).root(), 1).best())
                    .hasToString("e2e4");
        }
    }

    private <B extends Board> Analysis<PieceMove> analyse(
            Game<B, PieceMove> game, String played, String declared, String best, String... infos) {
        String said = Stream.of(infos).map(info -> "echo " + info + "; ").collect(Collectors.joining());
        String script =
                "case $c in uci) echo %s; echo %s; echo uciok;; isready) echo readyok;; go) %secho bestmove %s;; esac"
                        .formatted(SKILL, declared, said, best);
        try (var player = player(game, "time=200 'set=Skill Level=3' ", script)) {
            return player.analyse(new GameTree<>(game).root().play(played), 2);
        }
    }

    private <B extends Board> Player<B, PieceMove> player(Game<B, PieceMove> game, String settings, String script) {
        return new OutsidePlayer<>(game, settings + CommandText.of(new ShellEngine(folder, script).words()));
    }
}
