package dev.plyboard.engine.sampling;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Rules;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.api.capability.RandomPlay;
import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.search.Limit;
import dev.plyboard.engine.tree.BrokenRulesException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One thread's Monte Carlo search for a game with luck or secrets. Each simulated game starts from a sample of what the
 * seat cannot see, and draws its own rolls. Every seat in it learns by what that seat sees, so none acts on a secret.
 */
final class InformationSetSearch<B extends Board, M extends Move> {
    /** A game may return to a board, so the way down the tree needs an end of its own. */
    private static final int DEEPEST = 100;

    private static final int BYTES_A_SET = 600;
    private static final int BYTES_A_MOVE = 80;

    private final Game<B, M> game;
    private final Rules<B, M> rules;
    private final Optional<Chance<B, M>> chance;
    private final Optional<Hidden<B, M>> secrets;
    private final Optional<RandomPlay<B, M>> randomPlay;
    private final Payoffs<B> payoffs;
    private final Limit limit;
    private final double exploration;
    private final Map<B, InformationSet<M>> sets = new HashMap<>();
    private long freeBytes;

    InformationSetSearch(Game<B, M> game, Payoffs<B> payoffs, Limit limit, long bytes) {
        this.game = game;
        this.payoffs = payoffs;
        this.limit = limit;
        rules = game.rules();
        chance = Chance.in(game);
        secrets = Hidden.in(game);
        randomPlay = game.capability(RandomPlay.class);
        freeBytes = bytes;
        // Alone, one good line is enough, and it may lie behind a move whose other lines are all poor.
        exploration = payoffs.seats() == 1 ? 2 : 0.6;
    }

    /** Simulates games until the limit is reached, and notes at the root how each first move fared. */
    void run(B seen, InformationSet<M> root, long seed) {
        do {
            int first = root.pick(exploration);
            // The nth try of every move meets the same secrets and rolls, so that luck does not decide between them.
            Dice dice = new Dice(seed + root.visits(first));
            B board = secrets.map(hidden -> hidden.sample(seen, dice)).orElse(seen);
            try {
                board = rules.play(board, root.moves.get(first));
                root.reward(first, descend(board, dice, 1)[root.seat]);
            } catch (RuntimeException e) {
                throw BrokenRulesException.on(game, seen, Optional.of(root.moves.get(first)), e);
            }
        } while (limit.spend(1));
    }

    private double[] descend(B board, Dice dice, int depth) {
        // 1. The end of the game speaks for itself, and a roll is nobody's choice.
        Optional<Outcome> outcome = rules.outcome(board);
        if (outcome.isPresent()) {
            return payoffs.atEnd(board, outcome.get());
        } else if (depth == DEEPEST) {
            return estimate(board, dice);
        } else if (isChanceTurn(board)) {
            return descend(rules.play(board, roll(board, dice)), dice, depth + 1);
        }

        // 2. At the edge of the tree, add a set and estimate the rest.
        int seat = rules.seatToMove(board);
        B seen = secrets.map(hidden -> hidden.seenBy(board, seat)).orElse(board);
        InformationSet<M> set = sets.get(seen);
        if (set == null) {
            return open(board, seen, seat, dice);
        } else if (secrets.isPresent()
                && (randomPlay.isPresent() || payoffs.evaluation().isPresent())
                && !set.arrive()) {
            // Secrets make many sets with few visits each. Trying every move there would make the seat look a fool.
            return estimate(board, dice);
        }

        // 3. Follow the most promising move, and tell its seat how that went.
        int move = set.pick(exploration);
        double[] earned = descend(rules.play(board, set.moves.get(move)), dice, depth + 1);
        set.reward(move, earned[seat]);
        return earned;
    }

    /** With a guess and no secrets, every move is weighed at once: a mean over poor replies would hide the good one. */
    private double[] open(B board, B seen, int seat, Dice dice) {
        List<M> moves = new ArrayList<>(rules.legalMoves(board));
        Collections.rotate(moves, -new Dice(sets.size()).below(moves.size()));
        InformationSet<M> set = new InformationSet<>(seat, moves);
        if (freeBytes > 0) {
            freeBytes -= BYTES_A_SET + (long) BYTES_A_MOVE * moves.size();
            sets.put(seen, set);
        }
        if (payoffs.evaluation().isEmpty() || secrets.isPresent()) {
            return estimate(board, dice);
        }
        List<double[]> guesses =
                moves.stream().map(move -> guess(rules.play(board, move))).toList();
        for (int move = 0; move < moves.size(); move++) {
            set.reward(move, guesses.get(move)[seat]);
        }
        return Collections.max(guesses, Comparator.comparingDouble(guess -> guess[seat]));
    }

    private double[] estimate(B board, Dice dice) {
        return payoffs.evaluation().isPresent() ? payoffs.guess(board) : playOut(board, dice);
    }

    private double[] guess(B board) {
        return rules.outcome(board)
                .map(outcome -> payoffs.atEnd(board, outcome))
                .orElseGet(() -> payoffs.guess(board));
    }

    private double[] playOut(B start, Dice dice) {
        int longest = randomPlay.map(policy -> policy.moveLimit(start)).orElse(Cursor.LONGEST_PLAYOUT);
        B board = start;
        for (int played = 0; played < longest && !(played % 16 == 15 && limit.isOutOfTime()); played++) {
            board = rules.play(board, isChanceTurn(board) ? roll(board, dice) : anyMove(board, dice));
            Optional<Outcome> outcome = rules.outcome(board);
            if (outcome.isPresent()) {
                return payoffs.atEnd(board, outcome.get());
            }
        }
        return payoffs.atEnd(
                board,
                randomPlay.isPresent() ? randomPlay.get().adjudicate(board) : Outcome.draw("the game was stopped"));
    }

    private M anyMove(B board, Dice dice) {
        if (randomPlay.isPresent()) {
            return randomPlay.get().randomMove(board, dice);
        }
        List<M> moves = rules.legalMoves(board);
        return moves.get(dice.below(moves.size()));
    }

    private boolean isChanceTurn(B board) {
        return chance.isPresent() && chance.get().isChanceTurn(board);
    }

    private M roll(B board, Dice dice) {
        return Chance.draw(chance.orElseThrow(), board, rules.legalMoves(board), dice);
    }
}
