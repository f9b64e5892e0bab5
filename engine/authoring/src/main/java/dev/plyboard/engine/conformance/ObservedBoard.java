package dev.plyboard.engine.conformance;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.api.capability.RandomPlay;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.Watchdog;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A board, with what the game said about it when it was reached.
 *
 * @param thorough whether every check is due here, on every move and cell
 * @param moves the legal moves, which go on past a draw on claim
 */
record ObservedBoard<B extends Board, M extends Move>(
        Game<B, M> game,
        long seed,
        int ply,
        boolean thorough,
        B board,
        Side toMove,
        Optional<Outcome> outcome,
        List<M> moves,
        Set<M> legal,
        View view) {

    static <B extends Board, M extends Move> ObservedBoard<B, M> of(
            Game<B, M> game, long seed, int ply, boolean thorough, B board) {
        Side toMove = given(given(board, "start or play").toMove(), "toMove");
        Optional<Outcome> outcome = given(game.rules().outcome(board), "outcome");
        List<M> moves = outcome.map(Outcome::onClaim).orElse(true)
                ? List.copyOf(given(game.rules().legalMoves(board), "legalMoves"))
                : List.of();
        View view = given(game.view(board), "view");
        return new ObservedBoard<>(game, seed, ply, thorough, board, toMove, outcome, moves, Set.copyOf(moves), view);
    }

    static <T> T given(@Nullable T answer, String method) {
        if (answer == null) {
            throw new UnmetRequirement(Requirement.NO_THROW, method + " returned null");
        }
        return answer;
    }

    /** What the game says about another board, or about this one when asked again. */
    ObservedBoard<B, M> at(B other) {
        return of(game, seed, ply, thorough, other);
    }

    Rules<B, M> rules() {
        return game.rules();
    }

    boolean isOver() {
        return outcome.isPresent();
    }

    /** Whether luck makes the next move. */
    boolean isChanceTurn() {
        return !isOver()
                && !moves.isEmpty()
                && Chance.in(game).filter(chance -> chance.isChanceTurn(board)).isPresent();
    }

    /** Whether a costly check is due: at the start, at the end, and now and then, for either side. */
    boolean isDue(int every) {
        return thorough || ply == 0 || isOver() || dice().below(every) == 0;
    }

    /** Whether a check that goes over the whole board is due: always on a small one, and less often on larger ones. */
    boolean isDueForItsSize() {
        return isDue(size());
    }

    /** The same, for a check that costs several times as much. */
    boolean isRarelyDue() {
        return isDue(4 * size());
    }

    private int size() {
        return 1 + view.places().size() / 16;
    }

    /** The board after a legal move. */
    B after(M move) {
        Watchdog.beat();
        try {
            return given(rules().play(board, move), "play");
        } catch (RuntimeException | Error e) {
            throw UnmetRequirement.thrown(e, " on the move " + text(move));
        }
    }

    String text(M move) {
        Watchdog.beat();
        return game.notation().write(board, move);
    }

    /** Dice that depend on the position and the seed alone, so that a replayed game is checked in the same way. */
    Dice dice() {
        return new Dice((seed * 31 + ply) * 1009 + moves.size());
    }

    /** The move of a game's own random play, which must be legal. */
    M randomMove(RandomPlay<B, M> policy, Dice dice) {
        M move = policy.randomMove(board, dice);
        require(Requirement.RANDOM_PLAY, legal.contains(move), "randomMove chose {}, which is not legal", move);
        return move;
    }

    /** All of a short list, or so many of a long one. A thorough look takes the rest after those. */
    <T> List<T> sample(List<T> all, int most) {
        if (all.size() <= most) {
            return all;
        }
        List<T> drawn = new ArrayList<>(all);
        Dice dice = dice();
        for (int i = 0; i < most; i++) {
            Collections.swap(drawn, i, i + dice.below(drawn.size() - i));
        }
        return thorough ? drawn : drawn.subList(0, most);
    }

    /** The first thing that a player could see to differ between two moments. */
    Optional<String> differenceFrom(ObservedBoard<B, M> other) {
        if (toMove != other.toMove) {
            return Optional.of("side to move");
        } else if (!view.equals(other.view)) {
            return Optional.of("view");
        } else if (!outcome.equals(other.outcome)) {
            return Optional.of("outcome");
        }
        return moves.equals(other.moves) ? Optional.empty() : Optional.of("list of legal moves");
    }

    /** Fails unless something holds. The problem has a pair of braces for each argument, as a violation has. */
    void require(Requirement requirement, boolean holds, String problem, Object... arguments) {
        if (!holds) {
            throw fault(requirement, problem, arguments);
        }
    }

    UnmetRequirement fault(Requirement requirement, String problem, Object... arguments) {
        return new UnmetRequirement(
                requirement, problem, new Narrator<>(game).fill(board, problem, Arrays.asList(arguments)), null);
    }
}
