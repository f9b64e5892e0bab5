package dev.plyboard.gomoku.rules;

import static dev.plyboard.gomoku.rules.Swap2Choice.PLACE_TWO;
import static dev.plyboard.gomoku.rules.Swap2Choice.TAKE_BLACK;
import static dev.plyboard.gomoku.rules.Swap2Choice.TAKE_WHITE;

import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Trace;
import java.util.List;
import java.util.Optional;

/**
 * An opening for any variant that cancels Black's advantage: one player cuts, and the other chooses. The first player
 * places three stones. The second takes a colour, or places two more and lets the first take one. The stones alternate
 * in colour throughout; only their owners change.
 */
public final class Swap2 implements Rules<GomokuBoard, Move> {
    private static final int FIRST_PLAYER = 0;
    private static final int SECOND_PLAYER = 1;

    private final GomokuRules variant;
    private final Trace trace;

    public Swap2(GomokuRules variant, Trace trace) {
        this.variant = variant;
        this.trace = trace;
    }

    @Override
    public GomokuBoard start() {
        return variant.start().at(Stage.FIRST_THREE);
    }

    @Override
    public int seatToMove(GomokuBoard board) {
        return switch (board.stage()) {
            case FIRST_THREE, SECOND_CHOICE -> FIRST_PLAYER;
            case FIRST_CHOICE, TWO_MORE -> SECOND_PLAYER;
            case PLAY, SWAPPED -> seatOf(board, board.toMove());
        };
    }

    @Override
    public Side sideOf(GomokuBoard board, int seat) {
        return board.stage() == Stage.SWAPPED ? Side.of(seat).opponent() : Side.of(seat);
    }

    /** What the player must decide between, or nothing if it is time for a stone. */
    private static List<Move> choices(GomokuBoard board) {
        return switch (board.stage()) {
            case FIRST_CHOICE -> List.of(TAKE_BLACK, TAKE_WHITE, PLACE_TWO);
            case SECOND_CHOICE -> List.of(TAKE_BLACK, TAKE_WHITE);
            default -> List.of();
        };
    }

    @Override
    public List<Move> legalMoves(GomokuBoard board) {
        return choices(board).isEmpty() ? variant.legalMoves(board) : choices(board);
    }

    @Override
    public Optional<Violation> check(GomokuBoard board, Move move) {
        List<Move> choices = choices(board);
        if (choices.isEmpty()) {
            return variant.check(board, move);
        }
        return choices.contains(move)
                ? Optional.empty()
                : GomokuRules.refuse(Violation.MALFORMED, "{} cannot be played now: choose one of {}", move, choices);
    }

    @Override
    public GomokuBoard play(GomokuBoard board, Move move) {
        return move instanceof Swap2Choice choice ? choose(board, choice) : stopForChoice(variant.play(board, move));
    }

    private GomokuBoard choose(GomokuBoard board, Swap2Choice choice) {
        if (choice == PLACE_TWO) {
            trace.step("The second player places the next two stones, starting with {}", board.toMove());
            return board.at(Stage.TWO_MORE);
        }
        boolean firstPlayerIsBlack = (seatToMove(board) == FIRST_PLAYER) == (choice == TAKE_BLACK);
        GomokuBoard next = board.at(firstPlayerIsBlack ? Stage.PLAY : Stage.SWAPPED);
        trace.step("The first player has {} from now on, and {} moves next", sideOf(next, FIRST_PLAYER), next.toMove());
        return next;
    }

    /** A choice is due once the third stone's turn is complete, and again after the fifth if the opening gets there. */
    private static GomokuBoard stopForChoice(GomokuBoard board) {
        if (board.replacing()) {
            return board;
        } else if (board.stage() == Stage.FIRST_THREE && board.stones() == 3) {
            return board.at(Stage.FIRST_CHOICE);
        }
        return board.stage() == Stage.TWO_MORE && board.stones() == 5 ? board.at(Stage.SECOND_CHOICE) : board;
    }

    @Override
    public Optional<Outcome> outcome(GomokuBoard board) {
        return variant.outcome(board);
    }
}
