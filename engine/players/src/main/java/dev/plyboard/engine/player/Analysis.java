package dev.plyboard.engine.player;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.search.Proof;
import dev.plyboard.engine.table.Table;
import dev.plyboard.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a player makes of a position, from the side of the seat to move.
 *
 * @param candidates best first, and at least one
 * @param proven the result with best play, only if the search has proved it
 * @param plies within how many a proven win or loss ends the game, if the player knows
 * @param resigns whether the player would rather give up than play on
 */
public record Analysis<M extends Move>(
        List<Candidate<M>> candidates, long nodes, Optional<Proof> proven, Optional<Integer> plies, boolean resigns) {
    /** Below this chance of winning, a player is glad of a draw. */
    private static final double DOUBT = 0.45;

    public Analysis {
        candidates = List.copyOf(candidates);
    }

    public Analysis(List<Candidate<M>> candidates, long nodes, Optional<Proof> proven, boolean resigns) {
        this(candidates, nodes, proven, Optional.empty(), resigns);
    }

    /**
     * A move that was considered.
     *
     * @param line the move, then the expected play after it
     * @param chance the expected score, from 0 for a sure loss to 1 for a sure win; NaN if the player gave none
     * @param nodes how much of the search went into it
     */
    public record Candidate<M extends Move>(List<M> line, double chance, long nodes) {
        public Candidate {
            line = List.copyOf(line);
        }

        public M move() {
            return line.get(0);
        }

        /** In a game for two, what the move from one node to the next is worth if this is the best play after it. */
        public Candidate<M> asReplyTo(Node<?, M> node, Node<?, M> next) {
            return new Candidate<>(
                    Stream.concat(next.step().asMove().stream(), line.stream()).toList(),
                    next.seatToMove() == node.seatToMove() ? chance : 1 - chance,
                    nodes);
        }

        /** The line as the game's notation writes it. */
        public <B extends Board> List<String> spelledFrom(Node<B, M> node) {
            List<String> texts = new ArrayList<>();
            B board = node.board();
            for (int index = 0; index < line.size(); index++) {
                // The last move is not played, since a board that hides secrets cannot be played on.
                board = index == 0 ? board : node.game().rules().play(board, line.get(index - 1));
                texts.add(node.game().notation().write(board, line.get(index)));
            }
            return texts;
        }

        /** The chance, if the player gave one. A random player gives none, nor do some outside engines. */
        public Optional<Double> knownChance() {
            return Double.isNaN(chance) ? Optional.empty() : Optional.of(chance);
        }
    }

    /** A move with no opinion behind it, and so with no chance. */
    public static <M extends Move> Analysis<M> of(M move) {
        return new Analysis<>(List.of(new Candidate<>(List.of(move), Double.NaN, 0)), 0, Optional.empty(), false);
    }

    /** Answers for the computer to move at a table, which has thought for so long. */
    public void giveTo(Table<?, M> table, long millis) {
        boolean wouldDraw =
                proven.equals(Optional.of(Proof.DRAW)) || candidates.get(0).chance() < DOUBT;
        table.answer(millis, resigns ? Optional.empty() : Optional.of(best()), wouldDraw);
    }

    /** As advice: at most so many candidates, and no wish to resign. */
    public Analysis<M> top(int count) {
        return new Analysis<>(candidates.stream().limit(count).toList(), nodes, proven, plies, false);
    }

    public Optional<Candidate<M>> candidate(M move) {
        return candidates.stream().filter(one -> one.move().equals(move)).findFirst();
    }

    /** The {@link #plies} as players count them: by the winner's moves. */
    public Optional<Integer> movesToEnd() {
        return plies.map(count -> (count + 1) / 2);
    }

    public M best() {
        return candidates.get(0).move();
    }
}
