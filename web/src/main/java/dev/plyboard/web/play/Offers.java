package dev.plyboard.web.play;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import dev.plyboard.web.http.Refusal;
import java.util.List;

/** Draws and undos, which need every seat's consent. The computer answers at once. */
record Offers<B extends Board, M extends Move>(LiveGame<B, M> game) {

    void proposeDraw(List<Integer> seats) {
        game.expect(Phase.PLAYING);
        if (!game.sitting
                .seatsThat(seat -> seat.kind() == Seat.Kind.COMPUTER && !seat.wouldDraw())
                .isEmpty()) {
            throw Refusal.conflict("the computer declines the draw");
        }
        propose(Offer.Kind.DRAW, seats);
    }

    void proposeUndo(List<Integer> seats) {
        if (game.sitting.hasRivals()) {
            game.expect(Phase.PLAYING);
        } else if (game.table.current().step() instanceof Step.Timeout) {
            throw Refusal.conflict("a loss on time cannot be taken back");
        }
        firstToUndo(seats);
        propose(Offer.Kind.UNDO, seats);
    }

    void accept(List<Integer> seats) {
        settle(open().joinedBy(seats));
    }

    /** Whoever made the offer withdraws it this way too. */
    void decline() {
        open();
        game.sitting.offer = null;
    }

    private void propose(Offer.Kind kind, List<Integer> seats) {
        Offer open = game.sitting.offer;
        if (open != null && open.kind() != kind) {
            throw Refusal.conflict("another offer is waiting for its answer");
        }
        Offer offer = open == null ? new Offer(kind, seats, seats) : open.joinedBy(seats);
        settle(offer.joinedBy(game.sitting.seatsOf(Seat.Kind.COMPUTER)));
    }

    private void settle(Offer offer) {
        if (offer.seats().size() < game.sitting.seats.size()) {
            game.sitting.offer = offer;
        } else if (offer.kind() == Offer.Kind.DRAW) {
            game.declare(new Step.AgreedDraw<>());
        } else {
            game.takeBack(firstToUndo(offer.by()));
        }
    }

    /** The event that ended the game, or else the last move of these seats, so that it is their turn again. */
    private Node<B, M> firstToUndo(List<Integer> seats) {
        Node<B, M> node = game.table.current();
        boolean over = game.phase() == Phase.OVER;
        for (; node.parent().isPresent(); node = node.parent().get()) {
            boolean move = node.step() instanceof Step.Play;
            if (move ? seats.contains(node.parent().get().seatToMove()) : over && node == game.table.current()) {
                return node;
            }
        }
        throw Refusal.conflict("you have no move to take back");
    }

    private Offer open() {
        Offer offer = game.sitting.offer;
        if (offer == null) {
            throw Refusal.conflict("there is no offer to answer");
        }
        return offer;
    }
}
