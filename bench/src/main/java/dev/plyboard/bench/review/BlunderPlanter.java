package dev.plyboard.bench.review;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.RandomPlayer;
import dev.plyboard.engine.review.Analyst;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Makes games with a blunder in each. No evaluation is asked, only results: a random move is a blunder if its side loses
 * every one of a few games played on from it, having scored at least half in as many from the move that it replaces.
 */
record BlunderPlanter<B extends Board, M extends Move>(Game<B, M> game, String player) {
    /** The tag that says which move was planted. */
    static final String PLANTED = "planted";

    private static final int OPENING_MOVES = 2;
    private static final int TRIALS = 3;
    private static final int MOVES_TRIED = 4;
    private static final int EARLIEST = 8;
    private static final int LATEST = 24;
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
        Node<B, M> end = playOut(opening(random), random);
        List<Node<B, M>> places = end.path().stream()
                .filter(node -> node.ply() >= EARLIEST && node.ply() < Math.min(LATEST, end.ply() - 4))
                .filter(node -> node.legalMoves().size() > 1 && score(end, node) >= 0.5)
                .toList();
        if (places.isEmpty()) {
            return Optional.empty();
        }
        Node<B, M> place = places.get(random.nextInt(places.size()));
        Node<B, M> sound = end.path().get(place.ply() + 1);
        for (int tried = 0; tried < MOVES_TRIED; tried++) {
            Node<B, M> spoilt = Analyst.after(place, randomMove(place, random));
            Node<B, M> lost = playOut(spoilt, random);
            if (score(lost, place) == 0
                    && !spoilt.step().equals(sound.step())
                    && scores(spoilt, place, random).allMatch(score -> score == 0)) {
                GameTree<B, M> tree = lost.tree().copyOfLine(lost).tree();
                tree.tags().put(PLANTED, Integer.toString(spoilt.ply()));
                boolean wasSound =
                        score(end, place) + scores(sound, place, random).sum() >= TRIALS / 2.0;
                return Optional.of(tree).filter(unused -> wasSound);
            }
        }
        return Optional.empty();
    }

    /** The random moves that make games differ are set up, so that they are no part of the game. */
    private Node<B, M> opening(SplittableRandom random) {
        Node<B, M> node = new GameTree<>(game).root();
        while (node.ply() < OPENING_MOVES) {
            node = node.play(randomMove(node, random));
        }
        return new GameTree<>(game, node.board()).root();
    }

    /** The mover's scores in the trials after the first. */
    private DoubleStream scores(Node<B, M> from, Node<B, M> mover, SplittableRandom random) {
        return IntStream.range(1, TRIALS).mapToDouble(trial -> score(playOut(from, random), mover));
    }

    private Node<B, M> playOut(Node<B, M> from, SplittableRandom random) {
        Players players = new Players();
        try (Player<B, M> first = players.create(game, player, random.nextLong());
                Player<B, M> second = players.create(game, player, random.nextLong())) {
            Node<B, M> node = from;
            while (node.outcome().isEmpty() && node.ply() < LONGEST_GAME) {
                Analysis<M> thought = (node.seatToMove() == 0 ? first : second).think(node, Optional.empty());
                node = thought.resigns()
                        ? node.aside(new Step.Resignation<>(node.board().toMove()), node.board())
                        : Analyst.after(node, thought.best());
            }
            return node;
        }
    }

    private M randomMove(Node<B, M> node, SplittableRandom random) {
        return new RandomPlayer<B, M>(random.nextLong())
                .think(node, Optional.empty())
                .best();
    }

    private static double score(Node<?, ?> end, Node<?, ?> mover) {
        return end.result()
                .flatMap(Outcome::winner)
                .map(winner -> winner == mover.board().toMove() ? 1.0 : 0.0)
                .orElse(0.5);
    }
}
