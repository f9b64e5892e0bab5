package dev.plyboard.engine.review;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Editing;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Analysis.Candidate;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.sampling.Payoffs;
import dev.plyboard.engine.sampling.SamplingPlayer;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.util.List;
import java.util.Optional;

/** Asks a player what moves are worth to the seat that makes them. It changes no tree. */
public record Analyst<B extends Board, M extends Move>(Player<B, M> player) {
    /** Whether a game is for two, with no luck and no secrets, so that one's chance tells the other's. */
    public static boolean isDuel(Game<?, ?> game) {
        return game.sides().size() == 2 && !SamplingPlayer.suits(game);
    }

    /**
     * The best moves of an unfinished game.
     *
     * @throws BadInputException if the player gives no chances
     */
    public Analysis<M> analyse(Node<B, M> node, int candidates) {
        Analysis<M> analysis = player.analyse(node, candidates);
        if (analysis.candidates().get(0).knownChance().isEmpty()) {
            throw new BadInputException("that player gives no winning chances, so it cannot judge a move");
        }
        return analysis;
    }

    /** A legal move with the whole of the player's effort spent on it, if the player can weigh it. */
    public Optional<Candidate<M>> weigh(Node<B, M> node, M move) {
        return weigh(node, node.aside(move));
    }

    /** The same for the move that leads from one node to another. */
    Optional<Candidate<M>> weigh(Node<B, M> node, Node<B, M> next) {
        M move = next.step().asMove().orElseThrow();
        // Where there are secrets, a move is judged by what its player knew, and not by how it came out.
        if (next.outcome().isPresent() && Hidden.in(node.game()).isEmpty()) {
            return Optional.of(new Candidate<>(List.of(move), payoff(next, node.seatToMove()), 0));
        } else if (!isDuel(node.game())) {
            return player.weigh(node, move).filter(found -> found.knownChance().isPresent());
        }
        return Optional.of(analyse(next, 1).candidates().get(0).asReplyTo(node, next));
    }

    /** What a game that has stopped is worth to a seat. */
    private static double payoff(Node<?, ?> end, int seat) {
        Outcome outcome = end.result().or(end::outcome).orElseThrow();
        return Payoffs.bySide(outcome, end.game().sides().size())[
                end.sideOf(seat).index()];
    }

    /** The position in which a side moves, which a record need not have given the turn. */
    public static <B extends Board, M extends Move> Node<B, M> turnOf(Side side, Node<B, M> node) {
        return node.game()
                .<Editing<B, M>>capability(Editing.class)
                .filter(editing -> side != node.board().toMove())
                .map(editing -> node.aside(new Step.SetUp<>(), editing.giveTurn(node.board(), side)))
                .orElse(node);
    }
}
