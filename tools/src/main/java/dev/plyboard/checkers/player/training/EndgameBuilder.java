package dev.plyboard.checkers.player.training;

import dev.plyboard.checkers.Checkers;
import dev.plyboard.checkers.cursor.BitLayout;
import dev.plyboard.checkers.cursor.LimitCounts;
import dev.plyboard.checkers.cursor.MoveGenerator;
import dev.plyboard.checkers.cursor.MoveStack;
import dev.plyboard.checkers.player.endgame.EndgameIndex;
import dev.plyboard.checkers.player.endgame.EndgameTables;
import dev.plyboard.checkers.rules.Squares;
import dev.plyboard.engine.search.Proof;
import dev.plyboard.engine.search.SearchScores;
import dev.plyboard.engine.solver.Retrograde;
import dev.plyboard.tools.WeightsFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.GZIPOutputStream;

/** The command {@code tools/train endgames FILE}, which solves the positions of an {@link EndgameIndex}. */
public final class EndgameBuilder {

    private static final int BLACK = MoveGenerator.BLACK;

    private final BitLayout layout = new BitLayout(Squares.EIGHT_BY_EIGHT);
    private final MoveGenerator generator = new MoveGenerator(new Checkers(), layout);
    private final int turnsAllowed = 2 * new Checkers().moveLimits().get(0).moves();
    private final EndgameIndex index = new EndgameIndex();
    private final Retrograde analysis = new Retrograde();

    /** The number that stands for every position whose side to move has no piece. */
    private final int wipedOut = index.size();

    private final Map<Integer, Integer> runs = new HashMap<>();

    private interface Visitor {
        void visit(long black, long white, long kings);
    }

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 1) {
            System.err.println("Give the file for the tables.");
            System.exit(2);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (OutputStream zipped = new GZIPOutputStream(file)) {
            zipped.write(new EndgameBuilder().solve(EndgameIndex.PIECES));
        }
        WeightsFile.write(arguments[0], file.toByteArray());
    }

    /** The bytes of {@link EndgameTables} in which the positions with up to so many pieces are filled in. */
    byte[] solve(int pieces) {
        analysis.addEnd(wipedOut, false);
        visit(this::addMoves, pieces, layout.squares(), 0, 0, 0);
        analysis.solve();
        byte[] values = new byte[index.size()];
        for (int number = 0; number < values.length; number++) {
            values[number] = (byte) (analysis.value(number) == Proof.DRAW ? 0 : analysis.plies(number) + 1);
        }
        EndgameTables tables = new EndgameTables(values);
        visit((black, white, kings) -> checkMoveLimit(tables, black, white, kings), pieces, layout.squares(), 0, 0, 0);
        return values;
    }

    /** Visits a position with Black to move, and each that has up to so many more pieces on the squares that are left. */
    private void visit(Visitor visitor, int more, long left, long black, long white, long kings) {
        if (black != 0 && white != 0) {
            visitor.visit(black, white, kings);
        }
        for (long rest = more == 0 ? 0 : left; rest != 0; rest &= rest - 1) {
            long square = rest & -rest;
            visit(visitor, more - 1, rest ^ square, black | square, white, kings | square);
            visit(visitor, more - 1, rest ^ square, black, white | square, kings | square);
            if ((square & layout.farRow(BLACK)) == 0) {
                visit(visitor, more - 1, rest ^ square, black | square, white, kings);
            }
            if ((square & layout.farRow(BLACK ^ 1)) == 0) {
                visit(visitor, more - 1, rest ^ square, black, white | square, kings);
            }
        }
    }

    /** The tables ignore the move limit. That is sound only if no quickest win needs as many king's steps in a row. */
    private void checkMoveLimit(EndgameTables tables, long black, long white, long kings) {
        int score = tables.score(black, white, kings, BLACK);
        if (score != 0
                && SearchScores.pliesToEnd(score) > turnsAllowed
                && runOfKingSteps(tables, black, white, kings, BLACK) > turnsAllowed) {
            throw new IllegalStateException(
                    "the move limit stops the win in position " + index.of(black, white, kings, BLACK));
        }
    }

    private int runOfKingSteps(EndgameTables tables, long own, long foe, long kings, int side) {
        int number = index.of(own, foe, kings, side);
        if (!runs.containsKey(number)) {
            int score = tables.score(own, foe, kings, side);
            MoveStack moves = generator.stack();
            int first = moves.size();
            generator.pushMoves(own, foe, kings, side);
            int run = score > 0 ? Integer.MAX_VALUE : 0;
            for (int move = first; move < moves.size(); move++) {
                long movers = moves.movers(move);
                long opponents = moves.opponents(move);
                if (score < 0 || score == -tables.score(opponents, movers, moves.kings(move), side ^ 1) - 1) {
                    int after = LimitCounts.isReversible(own, foe, kings, movers, opponents)
                            ? runOfKingSteps(tables, opponents, movers, moves.kings(move), side ^ 1)
                            : 0;
                    run = score > 0 ? Math.min(run, after + 1) : Math.max(run, after + 1);
                }
            }
            moves.truncate(first);
            runs.put(number, run);
        }
        return runs.get(number);
    }

    private void addMoves(long black, long white, long kings) {
        int from = index.of(black, white, kings, BLACK);
        MoveStack moves = generator.stack();
        moves.truncate(0);
        generator.pushMoves(black, white, kings, BLACK);
        if (moves.size() == 0) {
            analysis.addEnd(from, false);
        }
        for (int move = 0; move < moves.size(); move++) {
            long own = moves.opponents(move);
            int to = own == 0 ? wipedOut : index.of(own, moves.movers(move), moves.kings(move), BLACK ^ 1);
            analysis.addMove(from, to, true);
        }
    }
}
