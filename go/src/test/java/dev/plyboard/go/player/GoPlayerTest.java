package dev.plyboard.go.player;

import static dev.plyboard.go.Goban.blackToPlay;
import static dev.plyboard.go.Goban.point;
import static dev.plyboard.go.Goban.points;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.plyboard.api.Move;
import dev.plyboard.api.Pass;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.SearchingPlayer;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.go.Goban;
import dev.plyboard.go.Sgf;
import dev.plyboard.go.rules.GoBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GoPlayerTest {
    /** With the stone on B2 dead, Black leads by 5 in area, and by 3 in territory and prisoners. */
    private static final String SETTLED = """
            . X . X O . O
            X X X X O O .
            . . . X O . O
            . O . X O O .
            X X X X O . .
            """;

    @Test
    void killsAtTheVitalPoint() {
        Goban goban = blackToPlay("komi=12.5", """
                . X . X . X
                X X X X X X
                O O O O X .
                . . O O X X
                . . . O X .
                """);
        assertThat(think(goban, "nodes=600").best()).isEqualTo(point("B1"));
    }

    @Test
    void onTheLargeBoardItOpensInACornerAndLeavesABrokenLadder() {
        Goban empty = Goban.start("size=19");
        assertThat(think(empty, "nodes=50").best())
                .isInstanceOfSatisfying(
                        Point.class,
                        point -> assertThat(List.of(point.x(), point.y()))
                                .allMatch(line -> List.of(2, 3, 15, 16).contains(line)));
        assertThat(think(empty.play("Q16 D4 J10 K10 K11 D16 L9 Q4 L10 K9 K8 J9 H9 J8 J7 H8"), "nodes=300")
                        .best())
                .isNotIn(Goban.points("G8 H7"));
    }

    @Test
    void theLowestLevelVariesItsMovesButKeepsOffTheEdgeOfAnEmptyBoard() {
        Goban empty = Goban.start("size=19");
        Player<GoBoard, Move> player = player(empty, "level=1");
        List<Move> moves = Stream.generate(
                        () -> player.think(node(empty), Optional.empty()).best())
                .limit(12)
                .toList();
        assertThat(Set.copyOf(moves))
                .hasSizeGreaterThan(5)
                .allSatisfy(move -> assertThat(List.of(((Point) move).x(), ((Point) move).y()))
                        .allMatch(line -> line >= 2 && line <= 16));
    }

    @Test
    void doesNotRunInALadder() {
        Goban goban = Goban.start("size=9").play("C3 C2 G3 D2 G2 B3 H5 C4");
        assertThat(think(goban, "nodes=300").best()).isNotEqualTo(point("D3"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"chinese", "japanese", "aga", "new-zealand"})
    void passesOnceAWonGameIsSettled(String variant) {
        assertThat(think(blackToPlay(variant + " komi=0.5", SETTLED), "nodes=600")
                        .best())
                .isEqualTo(Pass.PASS);
    }

    @Test
    void spendsNoPointOnADeadStoneWhenAheadByAHalf() {
        Goban goban = blackToPlay("japanese komi=2.5", SETTLED);
        assertThat(goban.margin(goban.scoring().propose(goban.board()))).isEqualTo("B+0.5");
        assertThat(think(goban, "nodes=1000").best()).isEqualTo(Pass.PASS);
        assertThat(think(goban.with(goban.board().withTurn(Side.WHITE)).play("pass"), "nodes=1000")
                        .best())
                .isEqualTo(Pass.PASS);
    }

    /** In this game Black passed from move 37 on, while White added dead stones until they lived. */
    @ParameterizedTest
    @ValueSource(strings = {"computer:nodes=12", "computer:nodes=70", "computer:nodes=380", "mcts:nodes=300"})
    void answersDeadStonesBeforeTheyComeToLife(String description) {
        List<Node<GoBoard, Move>> game =
                Sgf.end(Sgf.reported("passes-away-a-win.sgf")).path();
        for (int ply : List.of(38, 40, 44, 50, 54, 56)) {
            Node<GoBoard, Move> node = game.get(ply);
            assertThat(new Players()
                            .create(node.game(), description, ply)
                            .think(node, Optional.empty())
                            .best())
                    .as("after move " + ply)
                    .isInstanceOf(Point.class);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void keepsAWonGameAgainstAnOpponentWhoPlaysOn(int seed) {
        Node<GoBoard, Move> node =
                Sgf.end(Sgf.reported("passes-away-a-win.sgf")).path().get(40);
        List<Player<GoBoard, Move>> players = List.of(
                new Players().create(node.game(), "computer:nodes=70", seed),
                new Players().create(node.game(), "random", seed));
        while (node.outcome().isEmpty()) {
            node = node.play(
                    players.get(node.seatToMove()).think(node, Optional.empty()).best());
        }
        assertThat(node.result().orElseThrow().winner()).contains(Side.BLACK);
    }

    @Test
    void takesDeadStonesOffWhereAllCountAsAlive() {
        Goban goban = blackToPlay("tromp-taylor komi=0.5", SETTLED);
        List<Node<GoBoard, Move>> game = selfPlay(goban, player(goban, "nodes=200"));
        assertThat(game.get(game.size() - 1).outcome().orElseThrow().winner()).contains(Side.BLACK);
    }

    @Test
    void playsOnAfterAPassThatWouldLeaveItBehind() {
        assertThat(think(Goban.start("size=9").play("E5 C3 G7 pass"), "nodes=200")
                        .best())
                .isInstanceOf(Point.class);
    }

    @Test
    void listsTheDeadStones() {
        Goban goban = blackToPlay(SETTLED).play("pass pass");
        assertThat(player(goban, "level=1").deadPieces(node(goban))).contains(Set.copyOf(points("B2")));
    }

    @Test
    void resignsALostGame() {
        Goban goban = Goban.start("size=7 komi=60");
        Player<GoBoard, Move> player = player(goban, "nodes=200");
        Node<GoBoard, Move> node = node(goban);
        List<Boolean> resigns = new ArrayList<>();
        for (String point : List.of("A1", "G7", "A7")) {
            resigns.add(player.think(node, Optional.empty()).resigns());
            node = node.play(Pass.PASS).play(point(point));
        }
        assertThat(resigns).containsExactly(false, false, true);
    }

    @Test
    void neitherDespairsNorCrawlsAgainstNineStones() {
        Analysis<Move> analysis = think(Goban.start("handicap=9 komi=0.5"), "nodes=150");
        assertThat(analysis.candidates().get(0).chance()).isGreaterThan(0.2);
        Point move = (Point) analysis.best();
        assertThat(List.of(move.x(), move.y())).allMatch(line -> line >= 2 && line <= 16);
    }

    @Test
    void theFirstLevelOpensAwayFromTheEdge() {
        Goban goban = Goban.start("size=13");
        for (int seed = 0; seed < 10; seed++) {
            Point move = (Point) new Players()
                    .create(goban.go(), "computer:level=1,time=600000", seed)
                    .think(node(goban), Optional.empty())
                    .best();
            assertThat(List.of(move.x(), move.y())).allMatch(line -> line >= 2 && line <= 10);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "size=2",
                "size=3 komi=0",
                "size=2x9",
                "size=5 japanese",
                "size=4 aga",
                "size=4 new-zealand",
                "size=3 tromp-taylor",
                "size=5 capture",
                "size=6 handicap=3 placement=free"
            })
    void finishesAGameByLegalMoves(String settings) {
        Goban goban = Goban.start(settings);
        List<Node<GoBoard, Move>> game = selfPlay(goban, player(goban, "nodes=40"));
        assertThat(game.get(game.size() - 1).outcome()).isPresent();
    }

    @Test
    void expectsOnlyLegalLinesAndProvesNothing() {
        Goban goban = Goban.start("size=2 komi=0.5");
        Analysis<Move> analysis = player(goban, "nodes=2000").analyse(node(goban), 5);
        assertThat(analysis.proven()).isEmpty();
        assertThat(analysis.candidates().get(0).line()).hasSizeGreaterThan(2);
        for (Analysis.Candidate<Move> candidate : analysis.candidates()) {
            Node<GoBoard, Move> node = node(goban);
            for (Move move : candidate.line()) {
                assertThat(node.legalMoves()).contains(move);
                node = node.play(move);
            }
        }
    }

    @Test
    void aSeedAndANodeBudgetRepeatAGame() {
        Goban goban = Goban.start("size=5");
        assertThat(selfPlay(goban, player(goban, "nodes=60")).stream().map(Node::step))
                .containsExactlyElementsOf(selfPlay(goban, player(goban, "nodes=60")).stream()
                        .map(Node::step)
                        .toList());
    }

    @Test
    void movesOnTheLargestBoardWithNoTimeToSearch() {
        Goban goban = Goban.start("size=52");
        Player<GoBoard, Move> player = player(goban, "level=8");
        player.close();
        Analysis<Move> analysis = player.think(node(goban), Optional.empty());
        assertThat(analysis.nodes()).isZero();
        assertThat(analysis.best()).isInstanceOf(Point.class);
    }

    @Test
    void startsNoSearchOfTheLargestBoardOnALowClock() {
        Goban goban = Goban.start("size=52");
        Player<GoBoard, Move> player = new SearchingPlayer<>(
                (question, limit) -> fail("searched"), Budget.USUAL, 1, GoPlayer.setUpMillis(52 * 52));
        assertThat(player.think(node(goban), Optional.of(Clock.read("300ms"))).best())
                .isInstanceOf(Point.class);
    }

    @Test
    void threadsShareATreeThatHasNoRoomToGrow() {
        Goban goban = Goban.start("size=5");
        RaveSearch search = new RaveSearch(goban.go(), 1, 3, 0, 0);
        Analysis<Move> analysis = new SearchingPlayer<>(search, Budget.ofNodes(500), 1).analyse(node(goban), 1);
        assertThat(analysis.nodes()).isBetween(500L, 502L);
        assertThat(analysis.candidates().get(0).line()).hasSize(1);
    }

    /** {@link Node#play} refuses an illegal move. */
    private static List<Node<GoBoard, Move>> selfPlay(Goban goban, Player<GoBoard, Move> player) {
        List<Node<GoBoard, Move>> game = new ArrayList<>();
        for (Node<GoBoard, Move> node = node(goban); node.outcome().isEmpty() && game.size() < 300; game.add(node)) {
            node = node.play(player.think(node, Optional.empty()).best());
        }
        return game;
    }

    private static Analysis<Move> think(Goban goban, String options) {
        return player(goban, options).think(node(goban), Optional.empty());
    }

    private static Player<GoBoard, Move> player(Goban goban, String options) {
        return new Players().create(goban.go(), "computer:" + options, 1);
    }

    private static Node<GoBoard, Move> node(Goban goban) {
        return new GameTree<>(goban.go(), goban.board()).root();
    }
}
