package dev.plyboard.gomoku.notation;

import static dev.plyboard.api.Side.BLACK;
import static dev.plyboard.api.Side.WHITE;

import dev.plyboard.api.Prisoners;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.GomokuRules;
import dev.plyboard.gomoku.rules.Incident;
import dev.plyboard.gomoku.rules.Stage;
import dev.plyboard.gomoku.rules.Symmetry;
import dev.plyboard.gomoku.rules.Taraguchi;
import dev.plyboard.gomoku.variant.Renju;
import dev.plyboard.gomoku.variant.Replace;
import java.util.List;
import java.util.Optional;

/**
 * Why the rules can make no sense of a board. Uneven numbers of stones are no reason, since problems have them. Nor is
 * anything that a game with changed rules might lead to.
 */
final class Impossibility {
    private Impossibility() {}

    static Optional<String> of(GomokuBoard board, GomokuRules rules) {
        if (rules.changesARule()) {
            return ofWords(board).or(() -> ofReplacement(board));
        }
        return (rules instanceof Replace race ? ofRace(board, race) : ofRows(board, rules))
                .or(() -> ofWords(board))
                .or(() -> board.stage().isTaraguchi() ? ofTaraguchi(board) : ofSwap2(board))
                .or(() -> ofIncident(board, rules))
                .or(() -> when(!board.captures().equals(Prisoners.NONE), "this game has no captures"));
    }

    /** The words must agree with one another, and the offers be such as could have been made. */
    private static Optional<String> ofWords(GomokuBoard board) {
        Stage stage = board.stage();
        List<Point> offers = board.opening().offers();
        boolean counted = stage == Stage.PICKING
                ? offers.size() == Taraguchi.OFFERS
                : offers.size() < (stage == Stage.OFFERING ? Taraguchi.OFFERS : 1);
        return when(
                        board.opening().swapped() && stage.isOpening() && !stage.isTaraguchi(),
                        "it cannot say both swapped and a step of Swap2")
                .or(() ->
                        when(!counted, "picking goes with ten offers, offering with fewer, and nothing else with any"))
                .or(() -> when(!offers.stream().allMatch(board.grid()::isEmpty), "an offer is not on an empty point"))
                .or(() -> when(haveTwins(offers, board.grid()), "two of its offers are the same or symmetric"));
    }

    private static boolean haveTwins(List<Point> offers, Grid<Side> grid) {
        if (offers.isEmpty()) {
            return false;
        }
        Symmetry symmetry = new Symmetry(grid);
        return offers.stream()
                .anyMatch(one -> offers.stream()
                                .filter(other -> symmetry.areTwins(one, other))
                                .count()
                        > 1);
    }

    private static Optional<String> ofReplacement(GomokuBoard board) {
        return when(
                board.replacing() && board.grid().count(board.toMove().opponent()) == 0,
                "a replacement needs an opposing stone");
    }

    private static Optional<String> ofTaraguchi(GomokuBoard board) {
        int stones = board.stones();
        boolean fits = switch (board.stage()) {
            case OFFERING, PICKING -> stones == Taraguchi.FIFTH - 1;
            case MAY_SWAP -> stones > 0 && stones <= Taraguchi.FIFTH;
            default -> stones <= Taraguchi.FIFTH;
        };
        boolean inTurn = board.toMove() == Side.of(stones % 2) && board.grid().count(WHITE) == stones / 2;
        return when(
                !fits || !inTurn || board.incident() != Incident.NONE,
                "its stones and its side to move do not fit that stage of Taraguchi");
    }

    private static Optional<String> ofIncident(GomokuBoard board, GomokuRules rules) {
        return when(
                        board.incident() != Incident.NONE && !(rules instanceof Renju),
                        "only the variant renju has passes and fouls")
                .or(() -> when(
                        board.incident() == Incident.FOULED && board.toMove() == BLACK, "only Black can have fouled"));
    }

    private static Optional<String> ofRows(GomokuBoard board, GomokuRules rules) {
        boolean bothWon = rules.winningRowOf(BLACK, board.grid()).isPresent()
                && rules.winningRowOf(WHITE, board.grid()).isPresent();
        return when(bothWon, "both sides have a winning row")
                .or(() -> when(board.replacing(), "only the variant replace has replacements"));
    }

    private static Optional<String> ofRace(GomokuBoard board, Replace race) {
        int black = race.stock(BLACK, board.grid());
        int white = race.stock(WHITE, board.grid());
        return when(black < 0, "Black has more stones on the board than its stock holds")
                .or(() -> when(white < 0, "White has more stones on the board than its stock holds"))
                .or(() -> when(black == 0 && white == 0, "both stocks are empty"))
                .or(() -> when(
                        board.replacing() && !mayReplace(board.toMove(), board.grid(), race),
                        "a replacement needs a row that earned it, and an opposing stone"));
    }

    private static boolean mayReplace(Side side, Grid<Side> grid, Replace race) {
        return grid.count(side.opponent()) > 0
                && grid.pointsOf(side).stream()
                        .anyMatch(stone -> race.fiveThrough(stone, side, grid).isPresent());
    }

    private static Optional<String> ofSwap2(GomokuBoard board) {
        int turns = board.stones() - (board.replacing() ? 1 : 0);
        boolean fits = switch (board.stage()) {
            case FIRST_THREE -> turns < 3;
            case FIRST_CHOICE -> turns == 3 && !board.replacing();
            case TWO_MORE -> turns == 3 || turns == 4;
            case SECOND_CHOICE -> turns == 5 && !board.replacing();
            default -> true;
        };
        boolean inTurn = !board.stage().isOpening() || board.toMove() == Side.of(turns % 2);
        return when(!fits || !inTurn, "its stones and its side to move do not fit that stage of Swap2");
    }

    private static Optional<String> when(boolean flawed, String flaw) {
        return flawed ? Optional.of(flaw) : Optional.empty();
    }
}
