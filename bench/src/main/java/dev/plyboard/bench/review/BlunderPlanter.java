package dev.plyboard.bench.review;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.RandomPlayer;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes games with a blunder in each. No evaluation is asked, only rules and results: a random move is a blunder if its
 * side loses every one of a few games played on from it, and none of as many from the move that it replaces.
 *
 * @param nodes a move in the game itself; the other trials get a quarter
 * @param leastHanging how many more pieces the blunder must leave open to capture at once than the move that it replaces
 */
record BlunderPlanter<B extends Board, M extends Move>(Game<B, M> game, int nodes, int leastHanging) {
    /** The tag that says which move was planted. */
    static final String PLANTED = "planted";

    private static final int OPENING_MOVES = 2;
    private static final int QUICK_TRIALS = 2;
    private static final int MOVES_TRIED = 8;
    private static final int EARLIEST = 8;
    private static final int LATEST = 40;
    private static final int LONGEST_GAME = 200;

    GameTree<B, M> plant(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Optional<GameTree<B, M>> planted = Optional.empty();
        while (planted.isEmpty()) {
            planted = attempt(random);
        }
        return planted.get();
    }

    private Optional<GameTree<B, M>> attempt(SplittableRandom random) {
        Node<B, M> end = playOut(opening(random), nodes, random);
        List<Node<B, M>> line = end.path();
        List<Node<B, M>> candidates = new ArrayList<>();
        for (int ply = EARLIEST; ply < Math.min(LATEST, end.ply() - 4); ply++) {
            Node<B, M> place = line.get(ply);
            Node<B, M> sound = line.get(ply + 1);
            for (M move : loses(end, place) ? List.<M>of() : place.legalMoves()) {
                Node<B, M> spoilt = place.aside(move);
                if (!spoilt.step().equals(sound.step())
                        && (leastHanging == 0 || hanging(spoilt) - hanging(sound) >= leastHanging)) {
                    candidates.add(spoilt);
                }
            }
        }
        Collections.shuffle(candidates, new Random(random.nextLong()));
        for (Node<B, M> spoilt : candidates.stream().limit(MOVES_TRIED).toList()) {
            Node<B, M> place = spoilt.parent().orElseThrow();
            if (trials(spoilt, random).allMatch(last -> loses(last, place))
                    && trials(line.get(spoilt.ply()), random).noneMatch(last -> loses(last, place))) {
                Node<B, M> last = playOut(spoilt, nodes, random);
                if (loses(last, place)) {
                    GameTree<B, M> tree = last.tree().copyOfLine(last).tree();
                    tree.tags().put(PLANTED, Integer.toString(spoilt.ply()));
                    return Optional.of(tree);
                }
            }
        }
        return Optional.empty();
    }

    /** The most pieces that the side to move can capture at once. */
    private int hanging(Node<B, M> node) {
        Side mover = node.board().toMove();
        return node.legalMoves().stream()
                .mapToInt(move -> game.rules().play(node.board(), move).capturedBy(mover)
                        - node.board().capturedBy(mover))
                .max()
                .orElse(0);
    }

    /** The random moves that make games differ are set up, so that they are no part of the game. */
    private Node<B, M> opening(SplittableRandom random) {
        Node<B, M> node = new GameTree<>(game).root();
        while (node.ply() < OPENING_MOVES) {
            node = node.play(randomMove(node, random));
        }
        return new GameTree<>(game, node.board()).root();
    }

    private Stream<Node<B, M>> trials(Node<B, M> from, SplittableRandom random) {
        return IntStream.range(0, QUICK_TRIALS).mapToObj(trial -> playOut(from, nodes / 4, random));
    }

    private Node<B, M> playOut(Node<B, M> from, int effort, SplittableRandom random) {
        String player = "computer:nodes=" + effort;
        Players players = new Players();
        try (Player<B, M> first = players.create(game, player, random.nextLong());
                Player<B, M> second = players.create(game, player, random.nextLong())) {
            Node<B, M> node = from;
            while (node.outcome().isEmpty() && node.ply() < LONGEST_GAME) {
                Analysis<M> thought = (node.seatToMove() == 0 ? first : second).think(node, Optional.empty());
                node = thought.resigns()
                        ? node.aside(new Step.Resignation<>(node.board().toMove()), node.board())
                        : node.aside(thought.best());
            }
            return node;
        }
    }

    private M randomMove(Node<B, M> node, SplittableRandom random) {
        return new RandomPlayer<B, M>(random.nextLong())
                .think(node, Optional.empty())
                .best();
    }

    private static boolean loses(Node<?, ?> end, Node<?, ?> mover) {
        return end.result()
                .flatMap(Outcome::winner)
                .filter(winner -> winner != mover.board().toMove())
                .isPresent();
    }
}
