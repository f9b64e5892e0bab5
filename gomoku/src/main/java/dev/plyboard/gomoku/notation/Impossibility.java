package dev.plyboard.gomoku.notation;

import static dev.plyboard.api.Side.BLACK;
import static dev.plyboard.api.Side.WHITE;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Prisoners;
import dev.plyboard.api.Side;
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

/**
 * Refuses a board of which the rules can make no sense. Uneven numbers of stones are no reason, since problems have
 * them. Nor is anything that a game with changed rules might lead to.
 */
record Impossibility(GomokuBoard board, GomokuRules rules) {
    /** Throws a {@link BadInputException} with the first reason, if there is one. */
    void check() {
        if (rules.changesARule()) {
            checkWords();
            refuse(board.replacing() && !hasOpposingStone(), "a replacement needs an opposing stone");
            return;
        }
        if (rules instanceof Replace race) {
            checkRace(race);
        } else {
            refuse(hasWinningRow(BLACK) && hasWinningRow(WHITE), "both sides have a winning row");
            refuse(board.replacing(), "only the variant replace has replacements");
        }
        checkWords();
        boolean taraguchi = board.stage().isTaraguchi();
        refuse(
                taraguchi ? !fitsTaraguchi() : !fitsSwap2(),
                "its stones and its side to move do not fit that stage of " + (taraguchi ? "Taraguchi" : "Swap2"));
        refuse(
                board.incident() != Incident.NONE && !(rules instanceof Renju),
                "only the variant renju has passes and fouls");
        refuse(board.incident() == Incident.FOULED && board.toMove() == BLACK, "only Black can have fouled");
        refuse(!board.captures().equals(Prisoners.NONE), "this game has no captures");
    }

    /** The words must agree with one another, and the offers be such as could have been made. */
    private void checkWords() {
        Stage stage = board.stage();
        List<Point> offers = board.opening().offers();
        boolean counted = stage == Stage.PICKING
                ? offers.size() == Taraguchi.OFFERS
                : offers.size() < (stage == Stage.OFFERING ? Taraguchi.OFFERS : 1);
        boolean inSwap2 = stage.isOpening() && !stage.isTaraguchi();
        refuse(board.opening().swapped() && inSwap2, "it cannot say both swapped and a step of Swap2");
        refuse(!counted, "picking goes with ten offers, offering with fewer, and nothing else with any");
        refuse(!offers.stream().allMatch(board.grid()::isEmpty), "an offer is not on an empty point");
        for (Point offer : offers) {
            Symmetry symmetry = new Symmetry(board.grid());
            long twins = offers.stream()
                    .filter(other -> symmetry.areTwins(offer, other))
                    .count();
            refuse(twins > 1, "two of its offers are the same or symmetric");
        }
    }

    private void checkRace(Replace race) {
        int black = race.stock(BLACK, board.grid());
        int white = race.stock(WHITE, board.grid());
        refuse(black < 0, "Black has more stones on the board than its stock holds");
        refuse(white < 0, "White has more stones on the board than its stock holds");
        refuse(black == 0 && white == 0, "both stocks are empty");
        if (board.replacing()) {
            boolean earned = board.grid().pointsOf(board.toMove()).stream()
                    .anyMatch(stone -> race.fiveThrough(stone, board.toMove(), board.grid())
                            .isPresent());
            refuse(!earned || !hasOpposingStone(), "a replacement needs a row that earned it, and an opposing stone");
        }
    }

    private boolean fitsTaraguchi() {
        int stones = board.stones();
        boolean fits = switch (board.stage()) {
            case OFFERING, PICKING -> stones == Taraguchi.FIFTH - 1;
            case MAY_SWAP -> stones > 0 && stones <= Taraguchi.FIFTH;
            default -> stones <= Taraguchi.FIFTH;
        };
        boolean inTurn = board.toMove() == Side.of(stones % 2) && board.grid().count(WHITE) == stones / 2;
        return fits && inTurn && board.incident() == Incident.NONE;
    }

    private boolean fitsSwap2() {
        int turns = board.stones() - (board.replacing() ? 1 : 0);
        boolean fits = switch (board.stage()) {
            case FIRST_THREE -> turns < 3;
            case FIRST_CHOICE -> turns == 3 && !board.replacing();
            case TWO_MORE -> turns == 3 || turns == 4;
            case SECOND_CHOICE -> turns == 5 && !board.replacing();
            default -> true;
        };
        return fits && (!board.stage().isOpening() || board.toMove() == Side.of(turns % 2));
    }

    private boolean hasWinningRow(Side side) {
        return rules.winningRowOf(side, board.grid()).isPresent();
    }

    private boolean hasOpposingStone() {
        return board.grid().count(board.toMove().opponent()) > 0;
    }

    private static void refuse(boolean flawed, String flaw) {
        if (flawed) {
            throw new BadInputException("the position is impossible: " + flaw);
        }
    }
}
