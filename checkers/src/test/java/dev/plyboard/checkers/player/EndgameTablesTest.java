package dev.plyboard.checkers.player;

import static dev.plyboard.checkers.Situation.fen;
import static dev.plyboard.checkers.Situation.opening;
import static dev.plyboard.checkers.player.Opponent.withNodes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Side;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.checkers.Checkers;
import dev.plyboard.checkers.Situation;
import dev.plyboard.checkers.cursor.BitLayout;
import dev.plyboard.checkers.cursor.PositionStack;
import dev.plyboard.checkers.player.endgame.EndgameTables;
import dev.plyboard.checkers.rules.Checker;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.checkers.rules.Squares;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.search.Proof;
import dev.plyboard.engine.search.SearchScores;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndgameTablesTest {
    private static final BitLayout LAYOUT = new BitLayout(Squares.EIGHT_BY_EIGHT);

    /** From Trice and Dodgen, "The 7-Piece Perfect Play Lookup Database for the Game of Checkers", 2003. */
    @ParameterizedTest
    @CsvSource({
        "B, W, 11",
        "b, w, 13",
        "BB, W, 33",
        "Bb, W, 47",
        "bb, W, 61",
        "BBB, W, 29",
        "BB, WW, 49",
        "Bb, Ww, 103",
        "bb, ww, 109"
    })
    void theLongestWinsAreThePublishedOnes(String black, String white, int plies) {
        assertThat(SearchScores.pliesToEnd(slowestWin(black + white, 0, 0, 0))).isEqualTo(plies);
    }

    @Test
    void eachValueFollowsFromTheNextByTheReadableRules() {
        Dice dice = new Dice(1);
        for (int sample = 0; sample < 3_000; sample++) {
            Situation now = anyEnding(dice);
            int best = now.game().legalMoves(now.board()).stream()
                    .mapToInt(move -> -SearchScores.seenAfter(-1, score(now.after(move))))
                    .max()
                    .orElse(-SearchScores.WIN);
            assertThat(score(now)).as(now.position()).isEqualTo(best);
        }
    }

    @Test
    void theFirstPositionIsWonInTheMovesThatArePromised() {
        Situation now = fen("english", "W:WK23,K27:B12,K28");
        Player<CheckersBoard, CheckersMove> player = withNodes(1).at(now);
        int plies = withNodes(1).analyse(now, 1).plies().orElseThrow();
        for (; plies > 0; plies--) {
            Analysis<CheckersMove> analysis = player.analyse(Opponent.node(now), 1);
            assertThat(analysis.plies()).contains(plies);
            assertThat(analysis.candidates().get(0).line()).hasSize(plies);
            now = now.after(analysis.best());
        }
        assertThat(now.verdict()).startsWith("White wins");
    }

    @Test
    void aKingInEachDoubleCornerIsAProvenDraw() {
        assertThat(withNodes(1).analyse(fen("english", "B:WK32:BK1"), 1).proven())
                .contains(Proof.DRAW);
    }

    @Test
    void aWinIsNeverProvenThroughAPositionsThirdTime() {
        Dice dice = new Dice(2);
        int proven = 0;
        for (int game = 0; game < 12; game++) {
            Situation now = fen("english", "B:WK32:BK19,K23");
            for (int ply = 0; ply < 12 && now.outcome().isEmpty(); ply++) {
                // Going to and fro leaves many positions that have stood twice.
                List<CheckersMove> moves = now.game().legalMoves(now.board());
                Situation here = now;
                now = moves.stream()
                        .map(here::after)
                        .filter(next -> next.board()
                                        .drawCounts()
                                        .positions()
                                        .count(next.board().position())
                                == 2)
                        .findFirst()
                        .orElse(now.after(moves.get(dice.below(moves.size()))));
            }
            if (now.outcome().isEmpty() && withNodes(1).analyse(now, 1).proven().equals(Optional.of(Proof.WIN))) {
                proven++;
                assertThat(withNodes(1).playOut(now, withNodes(1)).verdict()).startsWith("Black wins");
            }
        }
        assertThat(proven).isPositive();
    }

    @Test
    void theSearchSeesAWonEndingBeyondAnExchange() {
        Situation five = fen("english", "B:WK18,K32:BK14,K1,K2");
        assertThat(withNodes(200).analyse(five, 1).proven()).contains(Proof.WIN);
        assertThat(new Opponent("computer:level=7,nodes=200", 1)
                        .analyse(five, 1)
                        .proven())
                .isEmpty();
    }

    @Test
    void aManThatWasSetUpOnItsFarRowIsNoKing() {
        assertThat(withNodes(2_000).analyse(fen("english", "W:WK1:B29,30"), 1).proven())
                .contains(Proof.WIN);
    }

    /** The least winning score with Black to move, over every way to add these pieces. */
    private static int slowestWin(String pieces, long black, long white, long kings) {
        if (pieces.isEmpty()) {
            EndgameTables tables = EndgameTables.english();
            int score = tables.cover(black, white, kings, 0) ? tables.score(black, white, kings, 0) : 0;
            return score > 0 ? score : SearchScores.WIN;
        }
        char piece = pieces.charAt(0);
        long isBlack = piece == 'b' || piece == 'B' ? -1 : 0;
        long isKing = Character.isUpperCase(piece) ? -1 : 0;
        String others = pieces.substring(1);
        int least = SearchScores.WIN;
        for (long rest = LAYOUT.squares() & ~(black | white); rest != 0; rest &= rest - 1) {
            long bit = rest & -rest;
            least = Math.min(
                    least,
                    slowestWin(others, black | (bit & isBlack), white | (bit & ~isBlack), kings | (bit & isKing)));
        }
        return least;
    }

    private static Situation anyEnding(Dice dice) {
        Checkers game = opening("english").game();
        Grid<Checker> grid = game.squares().emptyGrid();
        for (int piece = 0, pieces = 3 + dice.below(2); piece < pieces; piece++) {
            Side side = Side.of(piece < 2 ? piece : dice.below(2));
            Point square = grid.emptyPoints().get(dice.below(grid.emptyPoints().size()));
            boolean isKing = game.squares().isFarRow(square, side) || dice.below(2) == 0;
            grid = grid.with(square, isKing ? Checker.king(side) : Checker.man(side));
        }
        return new Situation(game, CheckersBoard.of(grid, Side.of(dice.below(2))));
    }

    private static int score(Situation situation) {
        PositionStack line = new PositionStack(situation.board(), situation.game(), LAYOUT);
        return EndgameTables.english().score(line.own(), line.foe(), line.kings(), line.side());
    }
}
