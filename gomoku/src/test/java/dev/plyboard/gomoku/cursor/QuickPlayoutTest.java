package dev.plyboard.gomoku.cursor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.api.cursor.Cursor.Playout;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.cursor.MoveList;
import dev.plyboard.engine.cursor.RulesCursor;
import dev.plyboard.gomoku.Position;
import dev.plyboard.gomoku.rules.GomokuBoard;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The quick playout finds the winner after the fact, so it is compared with the same stones played by the rules. */
class QuickPlayoutTest {
    @ParameterizedTest
    @CsvSource({
        "freestyle",
        "freestyle size=26",
        "freestyle size=3",
        "freestyle size=26x4",
        "freestyle size=3x26",
        "standard",
        "standard size=26x6",
        "standard size=7",
        "caro",
        "caro size=26x5",
        "caro size=7x20"
    })
    void endsWhereTheRulesEndTheSameGame(String settings) {
        Position start = Position.start(settings);
        Cursor<GomokuBoard, Move> cursor = RulesCursor.orFaster(start.game(), start.board());
        Dice walk = new Dice(0);
        MoveList moves = new MoveList();
        for (int seed = 0; seed < 300; seed++) {
            if (cursor.result() != Cursor.ONGOING) {
                cursor = RulesCursor.orFaster(start.game(), start.board());
            }
            assertThat(cursor.playout(new Dice(seed))).isEqualTo(byTheRules(start, cursor, new Dice(seed)));
            cursor.moves(moves);
            cursor.play(moves.get(walk.below(moves.size())));
        }
    }

    private static Playout byTheRules(Position start, Cursor<GomokuBoard, Move> cursor, Dice dice) {
        var rules = start.game().rules();
        MoveList empty = new MoveList();
        cursor.moves(empty);
        GomokuBoard board = cursor.board();
        int left = empty.size();
        while (rules.outcome(board).isEmpty()) {
            int pick = dice.below(left--);
            board = rules.play(board, cursor.move(empty.get(pick)));
            empty.set(pick, empty.get(left));
        }
        int result =
                rules.outcome(board).orElseThrow().winner().map(Side::index).orElse(Cursor.DRAW);
        return new Playout(result, empty.size() - left);
    }
}
