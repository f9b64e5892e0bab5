package dev.plyboard.web.play;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Scoring.Proposal;
import dev.plyboard.api.view.Place;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.Step;
import java.util.List;
import java.util.stream.Stream;

/** Agreeing on the dead pieces. The computer accepts whatever the people agree on, since its estimate can be wrong. */
record Count<B extends Board, M extends Move>(LiveGame<B, M> game) {

    /** The count under discussion. A table that was read from disk is first given back the saved marks. */
    Proposal proposal() {
        game.expect(Phase.COUNTING);
        List<String> dead = game.sitting.dead;
        if (dead != null) {
            for (Place place :
                    game.table.game().view(game.table.current().board()).places()) {
                if (dead.contains(name(place.cell())) != onTable().dead().contains(place.cell())) {
                    game.table.toggle(place.cell());
                }
            }
        }
        return onTable();
    }

    void toggle(String name) {
        Cell cell = new Narrator<>(game.table.game())
                .cell(game.table.current().board(), name)
                .orElseThrow(() -> new BadInputException("there is no cell " + PlainText.excerpt(name)));
        remember(proposal().toggle(cell));
        game.sitting.agreed = List.of();
        game.sitting.version++;
    }

    void agree(List<Integer> seats) {
        Proposal accepted = proposal();
        remember(accepted);
        game.sitting.agreed = Stream.of(game.sitting.agreed, seats, game.sitting.seatsOf(Seat.Kind.COMPUTER))
                .flatMap(List::stream)
                .distinct()
                .toList();
        if (game.sitting.agreed.size() == game.sitting.seats.size()) {
            game.declare(new Step.AgreedCount<>(accepted.dead()));
        }
    }

    void resume() {
        game.expect(Phase.COUNTING);
        game.declare(new Step.Resumption<>());
    }

    private void remember(Proposal proposal) {
        game.sitting.dead = proposal.dead().stream().map(this::name).sorted().toList();
    }

    private Proposal onTable() {
        return game.table.proposal().orElseThrow();
    }

    private String name(Cell cell) {
        return game.table.game().notation().name(cell);
    }
}
