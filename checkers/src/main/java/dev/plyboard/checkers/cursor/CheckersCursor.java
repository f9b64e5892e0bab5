package dev.plyboard.checkers.cursor;

import dev.plyboard.api.Prisoners;
import dev.plyboard.api.Side;
import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.api.cursor.MoveList;
import dev.plyboard.api.grid.Point;
import dev.plyboard.checkers.rules.Captures;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.checkers.rules.CheckersRules;
import dev.plyboard.checkers.rules.KingSteps;
import dev.plyboard.checkers.rules.Position;
import java.util.stream.IntStream;

/**
 * The bitboards as a cursor. A capture's victims do not fit in a move's code, so it carries its place in the list of
 * captures, which is made again to play it.
 *
 * <pre>
 *   bits 12 and up                            6 to 11   0 to 5
 *   0 for a step, else the capture's place    to        from
 * </pre>
 */
final class CheckersCursor implements Cursor<CheckersBoard, CheckersMove> {
    private static final int SQUARE_BITS = 6;
    private static final int SQUARE = (1 << SQUARE_BITS) - 1;

    private final CheckersBoard root;
    private final CheckersRules rules;
    private final Goal goal;
    private final BitLayout layout;
    private final MoveGenerator generator;
    private final MoveStack stack;
    private final PositionStack line;

    CheckersCursor(CheckersBoard root, CheckersRules rules) {
        this.root = root;
        this.rules = rules;
        goal = Goal.of(rules);
        layout = new BitLayout(rules.squares());
        generator = new MoveGenerator(rules, layout);
        stack = generator.stack();
        line = new PositionStack(root, rules, layout);
    }

    @Override
    public void moves(MoveList into) {
        into.clear();
        stack.truncate(0);
        int captures = generator.pushMoves(line.own(), line.foe(), line.kings(), line.side());
        for (int move = 0; move < stack.size(); move++) {
            int place = move < captures ? move + 1 : 0;
            into.add((place << SQUARE_BITS | stack.to(move, line.own())) << SQUARE_BITS | stack.from(move));
        }
    }

    @Override
    public void play(int code) {
        if (place(code) > 0) {
            int move = findCapture(code);
            line.advance(stack.movers(move), stack.opponents(move), stack.kings(move));
            return;
        }
        long from = 1L << from(code);
        long to = 1L << to(code);
        long crown = rules.farRowWins() ? 0 : to & layout.farRow(line.side());
        long kings = line.kings();
        line.advance(line.own() ^ from ^ to, line.foe(), (kings & from) != 0 ? kings ^ from ^ to : kings | crown);
    }

    @Override
    public void undo() {
        line.retreat();
    }

    @Override
    public int seatToMove() {
        return line.side();
    }

    @Override
    public int result() {
        int side = line.side();
        if (generator.hasArrived(line.foe(), line.kings(), side ^ 1)) {
            return side ^ 1;
        } else if (generator.hasArrived(line.own(), line.kings(), side)) {
            return side;
        } else if (!generator.hasMove(line.own(), line.foe(), line.kings(), side)) {
            return goal == Goal.HAVE_NO_MOVE ? side : side ^ 1;
        }
        return line.isDrawn() ? DRAW_ON_CLAIM : ONGOING;
    }

    @Override
    public long hash() {
        return line.hash();
    }

    @Override
    public long perft(int depth) {
        if (goal.isRace() || depth == 0) {
            return Cursor.super.perft(depth);
        }
        return new BitboardPerft(rules, layout).count(line.own(), line.foe(), line.kings(), line.side(), depth);
    }

    /** Bitboards keep no route, so the rules supply it. Twin routes are paired off in order: their effect is the same. */
    @Override
    public CheckersMove move(int code) {
        Point from = layout.square(from(code));
        Point to = layout.square(to(code));
        if (place(code) == 0) {
            return CheckersMove.step(from, to);
        }
        int move = findCapture(code);
        long victims = line.foe() ^ stack.opponents(move);
        long earlierTwins = IntStream.range(0, move)
                .filter(other -> stack.from(other) == stack.from(move)
                        && stack.movers(other) == stack.movers(move)
                        && stack.opponents(other) == stack.opponents(move))
                .count();
        return new Captures(line.position(), rules)
                .legal().stream()
                        .filter(route -> route.from().equals(from)
                                && route.to().equals(to)
                                && layout.bits(route.victims()) == victims)
                        .skip(earlierTwins)
                        .findFirst()
                        .orElseThrow();
    }

    @Override
    public CheckersBoard board() {
        Position now = line.position();
        Prisoners captures = new Prisoners(takenBy(Side.BLACK, now), takenBy(Side.WHITE, now));
        return new CheckersBoard(now, captures, line.drawCounts(), KingSteps.NONE);
    }

    private int takenBy(Side side, Position now) {
        return root.capturedBy(side) + root.position().pieces(side.opponent()) - now.pieces(side.opponent());
    }

    /** Where a capture is on the stack. */
    private int findCapture(int code) {
        stack.truncate(0);
        generator.pushCaptures(line.own(), line.foe(), line.kings(), line.side());
        return place(code) - 1;
    }

    private static int from(int code) {
        return code & SQUARE;
    }

    private static int to(int code) {
        return (code >>> SQUARE_BITS) & SQUARE;
    }

    private static int place(int code) {
        return code >>> (2 * SQUARE_BITS);
    }
}
