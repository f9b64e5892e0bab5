package dev.plyboard.engine.search;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.cursor.MoveList;
import dev.plyboard.engine.cursor.RulesCursor;
import dev.plyboard.engine.tree.Node;
import java.util.Arrays;
import java.util.Set;

/**
 * What a {@link Search} is asked.
 *
 * @param node an unfinished game
 * @param barred codes of moves that must not be chosen here; at least one legal move is left
 * @param lines for how many of the best moves a true score is wanted
 */
public record Question<B extends Board, M extends Move>(Node<B, M> node, Set<Integer> barred, int lines) {
    /** A new cursor on the position. Its codes are those of the question and of the {@link Findings}. */
    public Cursor<B, M> cursor() {
        return RulesCursor.orFaster(node.game(), node.board());
    }

    /** The moves to choose from, in random order so that ties fall differently from game to game. */
    public int[] choices(Cursor<B, M> cursor, Dice dice) {
        MoveList list = new MoveList();
        cursor.moves(list);
        int[] allowed = Arrays.stream(list.toArray())
                .filter(code -> !barred.contains(code))
                .toArray();
        return shuffled(allowed, dice);
    }

    /** The same array, in random order. */
    public static int[] shuffled(int[] codes, Dice dice) {
        for (int i = codes.length - 1; i > 0; i--) {
            int other = dice.below(i + 1);
            int code = codes[other];
            codes[other] = codes[i];
            codes[i] = code;
        }
        return codes;
    }
}
