package dev.plyboard.engine.sampling;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.api.capability.Evaluation;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.cursor.Workers;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Analysis.Candidate;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.PlayerContext;
import dev.plyboard.engine.player.RandomPlayer;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.search.Limit;
import dev.plyboard.engine.tree.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The player for a game with luck, secrets or one seat, in which nothing can be proved and no line foreseen. It never
 * resigns, since the next roll may save it. A node of the budget is one simulated game.
 */
public final class SamplingPlayer<B extends Board, M extends Move> implements Player<B, M> {

    private final Game<B, M> game;
    private final Payoffs<B> payoffs;
    private final PlayerContext context;
    private final Dice dice;
    private volatile @Nullable Limit running;

    /** With an evaluation, a simulated game stops at the edge of the tree. Without one it is played out at random. */
    public SamplingPlayer(Game<B, M> game, Optional<Evaluation<B>> evaluation, PlayerContext context) {
        this.game = game;
        this.context = context;
        payoffs = new Payoffs<>(game.rules(), game.sides().size(), evaluation);
        dice = new Dice(context.seed());
    }

    /** Whether a game needs this player. */
    public static boolean suits(Game<?, ?> game) {
        return game.sides().size() == 1
                || Chance.in(game).isPresent()
                || Hidden.in(game).isPresent();
    }

    @Override
    public Analysis<M> think(Node<B, M> node, Optional<Clock> clock) {
        long asked = System.nanoTime();
        if (clock.filter(Budget::leavesNoTime).isPresent()) {
            return new RandomPlayer<B, M>(dice.nextLong()).think(node, clock);
        }
        int choices = node.legalMoves().size();
        Budget allowed = choices == 1 ? context.budget().glance() : context.budget();
        return search(node, node.legalMoves(), allowed.since(asked, clock, choices), 1);
    }

    @Override
    public Analysis<M> analyse(Node<B, M> node, int candidates) {
        return search(node, node.legalMoves(), context.budget().start(Optional.empty(), 0), candidates);
    }

    @Override
    public Optional<Candidate<M>> weigh(Node<B, M> node, M move) {
        return search(node, List.of(move), context.budget().start(Optional.empty(), 0), 1)
                .candidate(move);
    }

    @Override
    public boolean mayHang() {
        return false;
    }

    @Override
    public void close() {
        Optional.ofNullable(running).ifPresent(Limit::stop);
    }

    private Analysis<M> search(Node<B, M> node, List<M> choices, Limit limit, int wanted) {
        if (node.isChanceTurn()) {
            throw new BadInputException("the next move is a roll, so there is nothing to choose; play one first");
        }
        running = limit;
        List<M> moves = new ArrayList<>(choices);
        Collections.shuffle(moves, new Random(dice.nextLong()));
        InformationSet<M> total = new InformationSet<>(node.seatToMove(), moves);
        long bytes = Budget.treeBytes() / context.threads();
        long[] seeds = dice.longs(context.threads()).toArray();
        Workers.run(
                context.threads(),
                worker -> {
                    InformationSet<M> root = new InformationSet<>(total.seat, moves);
                    new InformationSetSearch<>(game, payoffs, limit, bytes).run(node.board(), root, seeds[worker]);
                    total.add(root);
                },
                limit::stop);
        boolean isPuzzle = payoffs.seats() == 1
                && Chance.in(game).isEmpty()
                && Hidden.in(game).isEmpty();
        Comparator<Integer> worstFirst = Comparator.<Integer>comparingDouble(move -> isPuzzle ? total.best(move) : 0)
                .thenComparingInt(total::visits)
                .thenComparingDouble(total::mean);
        List<Candidate<M>> best = IntStream.range(0, moves.size())
                .filter(move -> total.visits(move) > 0)
                .boxed()
                .sorted(worstFirst.reversed())
                .limit(wanted)
                // A score is no chance of winning.
                .map(move -> new Candidate<>(
                        List.of(moves.get(move)),
                        payoffs.seats() == 1 ? Double.NaN : total.mean(move),
                        total.visits(move)))
                .toList();
        return new Analysis<>(best, limit.nodes(), Optional.empty(), false);
    }
}
