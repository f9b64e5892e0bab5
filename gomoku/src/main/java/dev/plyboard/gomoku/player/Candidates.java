package dev.plyboard.gomoku.player;

import static dev.plyboard.gomoku.cursor.LineMasks.AXES;
import static dev.plyboard.gomoku.player.ShapeTable.REACH;
import static dev.plyboard.gomoku.player.ThreatMap.FIRST_WORD;
import static dev.plyboard.gomoku.player.ThreatMap.WORDS;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The moves worth trying in one position. They are chosen, then ranked, then handed out best first. */
final class Candidates {
    private static final int CELL_BITS = 11;
    private static final int FIRST_OF_ALL = (1 << (30 - CELL_BITS)) - 1;

    private final PatternBoard board;
    private final ThreatMap threats;
    private final long[] chosen = new long[WORDS];
    private final long[] answers = new long[WORDS];
    private final long[] afterthoughts = new long[WORDS];

    /** Each is {@code promise << CELL_BITS | cell}, so that the greatest is the best. */
    private int[] ranked = new int[32];

    private int size;

    Candidates(PatternBoard board) {
        this.board = board;
        threats = board.threats();
    }

    /** One for each ply of a search. */
    static Candidates[] stack(PatternBoard board, int plies) {
        Candidates[] stack = new Candidates[plies];
        Arrays.setAll(stack, ply -> new Candidates(board));
        return stack;
    }

    /** Chooses the mover's threats of at least some degree. */
    Candidates attacks(int degree) {
        begin(0);
        return add(board.side(), degree);
    }

    /** Chooses the points on which either side would build something. */
    Candidates building() {
        return attacks(Threat.QUIET).add(board.side() ^ 1, Threat.QUIET);
    }

    /** Chooses every legal move. */
    Candidates all() {
        begin(0);
        for (int cell = Cells.FIRST; cell < Long.SIZE * board.words(); cell++) {
            chosen[cell >> 6] |= board.isLegal(cell) ? 1L << cell : 0;
        }
        return this;
    }

    /** Chooses every move that stops the opponent's five. Any other loses at once. */
    Candidates blocks() {
        return answersTo(Threat.FIVE, Shape.FIVE);
    }

    /** Chooses every move that spoils all the opponent's winning points. Any other loses, unless it is a four. */
    Candidates defences() {
        return answersTo(Threat.WINNING, Shape.FOUR);
    }

    /** Adds the mover's other fours to the defences, as afterthoughts: most of them only put the threat off. */
    Candidates andFours() {
        for (int word = FIRST_WORD; word < board.words(); word++) {
            afterthoughts[word] = threats.word(board.side(), Threat.FOUR, word) & ~chosen[word];
            chosen[word] |= afterthoughts[word];
        }
        return this;
    }

    boolean isAfterthought(int cell) {
        return (afterthoughts[cell >> 6] & (1L << cell)) != 0;
    }

    /** Ranks the chosen moves by their promise, but for a favourite, which comes first if it is among them. */
    Candidates rank(int favourite) {
        size = 0;
        for (int word = FIRST_WORD; word < board.words(); word++) {
            if (size + Long.bitCount(chosen[word]) > ranked.length) {
                ranked = Arrays.copyOf(ranked, 2 * size + Long.SIZE);
            }
            for (long rest = chosen[word]; rest != 0; rest &= rest - 1) {
                int cell = Long.SIZE * word + Long.numberOfTrailingZeros(rest);
                int promise = board.promise(cell) - (isAfterthought(cell) ? FIRST_OF_ALL / 2 : 0);
                ranked[size++] = ((cell == favourite ? FIRST_OF_ALL : promise) << CELL_BITS) | cell;
            }
        }
        return this;
    }

    /** The best legal move not yet handed out, or {@link Cells#NONE}. Most searches need only the first few. */
    int next() {
        while (size > 0) {
            int best = 0;
            for (int i = 1; i < size; i++) {
                best = ranked[i] > ranked[best] ? i : best;
            }
            int cell = ranked[best] & ((1 << CELL_BITS) - 1);
            ranked[best] = ranked[--size];
            if (board.isLegal(cell)) {
                return cell;
            }
        }
        return Cells.NONE;
    }

    /** All the legal ones among the chosen moves, best first. */
    List<Integer> list() {
        rank(Cells.NONE);
        return Stream.generate(this::next).takeWhile(cell -> cell != Cells.NONE).toList();
    }

    private void begin(long everyWord) {
        Arrays.fill(chosen, everyWord);
        Arrays.fill(afterthoughts, 0);
    }

    private Candidates add(int side, int degree) {
        for (int word = FIRST_WORD; word < board.words(); word++) {
            chosen[word] |= threats.word(side, degree, word);
        }
        return this;
    }

    /** A threat is answered on its own point, or by weakening one of the shapes that it is made of. */
    private Candidates answersTo(int degree, int weakestShape) {
        int opponent = board.side() ^ 1;
        begin(-1L);
        for (int word = FIRST_WORD; word < board.words(); word++) {
            for (long rest = threats.word(opponent, degree, word); rest != 0; rest &= rest - 1) {
                keepAnswersTo(Long.SIZE * word + Long.numberOfTrailingZeros(rest), weakestShape);
            }
        }
        return this;
    }

    private void keepAnswersTo(int cell, int weakestShape) {
        Arrays.fill(answers, 0);
        answers[cell >> 6] = 1L << cell;
        for (int axis = 0; axis < AXES; axis++) {
            if (Shape.on(axis, board.shapes(cell, board.side() ^ 1)) >= weakestShape) {
                addAnswersAlong(axis, cell);
            }
        }
        for (int word = FIRST_WORD; word < board.words(); word++) {
            chosen[word] &= answers[word];
        }
    }

    private void addAnswersAlong(int axis, int cell) {
        for (int offset = -REACH; offset <= REACH; offset++) {
            if (board.weakens(cell, axis, offset)) {
                int answer = cell + offset * Cells.step(axis);
                answers[answer >> 6] |= 1L << answer;
            }
        }
    }
}
