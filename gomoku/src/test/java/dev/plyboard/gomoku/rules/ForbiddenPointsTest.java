package dev.plyboard.gomoku.rules;

import static dev.plyboard.gomoku.Position.names;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Move;
import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.api.cursor.MoveList;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.cursor.RulesCursor;
import dev.plyboard.gomoku.Position;
import dev.plyboard.testing.Needs;
import dev.plyboard.testing.Tsv;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ForbiddenPointsTest {
    @Test
    void theRulesAndTheCursorAgreeWithEveryReferencePosition() {
        List<Map<String, String>> rows = Tsv.rows(Needs.cases("gomoku/renju-forbidden.tsv"));
        assertThat(rows).hasSize(1000);
        Position start = Position.start("renju");
        for (Map<String, String> row : rows) {
            GomokuBoard board = start.board();
            for (String move : row.get("moves").split(" ")) {
                board = board.place((Point) start.move(move));
            }
            Position position = new Position(start.game(), board);
            assertThat(forbiddenByRules(position)).as(row.get("id")).isEqualTo(row.get("forbidden"));
            assertThat(forbiddenByCursor(position)).as(row.get("id")).isEqualTo(row.get("forbidden"));
        }
    }

    private static String forbiddenByRules(Position position) {
        return emptyBut(position.game().rules().legalMoves(position.board()), position);
    }

    private static String forbiddenByCursor(Position position) {
        Cursor<GomokuBoard, Move> cursor = RulesCursor.orFaster(position.game(), position.board());
        assertThat(cursor).isNotInstanceOf(RulesCursor.class);
        MoveList codes = new MoveList();
        cursor.moves(codes);
        return emptyBut(Arrays.stream(codes.toArray()).mapToObj(cursor::move).toList(), position);
    }

    private static String emptyBut(Collection<Move> moves, Position position) {
        Set<Move> legal = Set.copyOf(moves);
        return names(position.board().grid().emptyPoints().stream()
                .filter(point -> !legal.contains(point))
                .sorted(Comparator.comparing(Point::x).thenComparing(Point::y))
                .toList());
    }
}
