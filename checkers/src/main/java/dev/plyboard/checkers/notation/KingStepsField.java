package dev.plyboard.checkers.notation;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Point;
import dev.plyboard.checkers.rules.Checker;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersRules;
import dev.plyboard.checkers.rules.KingSteps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The last field of a Frisian FEN, as lidraughts has it: for Black and then White, a plus sign, the steps in a row that
 * a king has made, and that king's square. In {@code +0+246} White's king on 46 has made two.
 */
record KingStepsField(CheckersRules rules) {
    static final String PATTERN = "(?:\\+\\d\\d{0,2}){2}";

    /** The field with its colon, or nothing while no king is being counted. */
    String write(CheckersBoard board) {
        return board.kingSteps().equals(KingSteps.NONE)
                ? ""
                : ":" + write(board, Side.BLACK) + write(board, Side.WHITE);
    }

    private String write(CheckersBoard board, Side side) {
        return board.grid().pointsOf(Checker.king(side)).stream()
                .filter(king -> board.kingSteps().of(king) > 0)
                .findFirst()
                .map(king -> "+" + board.kingSteps().of(king) + rules.squares().number(king))
                .orElse("+0");
    }

    CheckersBoard read(String field, CheckersBoard board) {
        Map<Point, Integer> inARow = new HashMap<>();
        for (Side side : List.of(Side.BLACK, Side.WHITE)) {
            String count = field.split("\\+", -1)[side == Side.BLACK ? 1 : 2];
            int steps = count.charAt(0) - '0';
            if (steps > rules.kingStepsInARow().orElse(0)) {
                throw new BadInputException("the position counts " + steps + " steps of a king, but the "
                        + rules.settings().variant() + " variant counts at most "
                        + rules.kingStepsInARow().orElse(0));
            } else if (steps > 0 && board.position().men(side) > 0) {
                inARow.put(king(count, side, board), steps);
            }
        }
        return new CheckersBoard(board.position(), board.captures(), board.drawCounts(), new KingSteps(inARow));
    }

    /** The square may be left out where a side has just one king. */
    private Point king(String count, Side side, CheckersBoard board) {
        List<Point> meant = board.grid().pointsOf(Checker.king(side)).stream()
                .filter(king ->
                        count.length() == 1 || rules.squares().number(king) == Integer.parseInt(count.substring(1)))
                .toList();
        if (meant.size() != 1) {
            throw new BadInputException(
                    "'+" + count + "' in the position must give the steps and then the square of one of "
                            + (side == Side.WHITE ? "White" : "Black") + "'s kings");
        }
        return meant.get(0);
    }
}
