package dev.plyboard.cli.play;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Scoring.Proposal;
import dev.plyboard.cli.report.Report;
import dev.plyboard.engine.player.PlayerFailedException;
import dev.plyboard.engine.tree.Step;
import dev.plyboard.engine.tree.Table;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The talk about dead pieces after play has stopped. The humans agree first. A program that sees it otherwise says so
 * once and then gives way, so that nobody is held at the table by a machine.
 */
final class Agreement<B extends Board, M extends Move> {
    private final Table<B, M> table;
    private final Seats<B, M> seats;
    private final Commentary<B, M> commentary;
    private final Voice voice;
    private final Set<List<Object>> objections = new HashSet<>();

    Agreement(Table<B, M> table, Seats<B, M> seats, Commentary<B, M> commentary, Voice voice) {
        this.table = table;
        this.seats = seats;
        this.commentary = commentary;
        this.voice = voice;
    }

    /** The human whose word is awaited: the next who has not agreed, else the first, to answer an objection. */
    Optional<Integer> awaited() {
        return seats.humans().stream()
                .filter(seat -> !table.hasAgreed(seat))
                .findFirst()
                .or(() -> seats.humans().stream().findFirst());
    }

    /** Turns each named group once, and none if one of the names is wrong. */
    void toggle(String names) {
        Proposal before = proposal();
        Set<Cell> cells = commentary.narrator().cells(table.current().board(), names);
        cells.forEach(before::toggle);
        for (Cell cell : cells) {
            if (proposal().dead().contains(cell) == before.dead().contains(cell)) {
                table.toggle(cell);
            }
        }
    }

    /** The awaited human agrees. Once they all have, the programs are asked. */
    void agree() {
        Set<Cell> dead = proposal().dead();
        awaited().ifPresent(table::agree);
        for (int seat : seats.all()) {
            boolean itsTurn = !table.isOver() && seats.humans().stream().allMatch(table::hasAgreed);
            if (itsTurn && !table.hasAgreed(seat) && !objects(seat, dead)) {
                table.agree(seat);
            }
        }
    }

    void resume() {
        proposal();
        table.declare(new Step.Resumption<>());
    }

    private boolean objects(int seat, Set<Cell> dead) {
        Optional<Set<Cell>> other = opinion(seat).filter(own -> !own.equals(dead));
        if (other.isEmpty() || !objections.add(List.of(table.current(), seat, dead))) {
            return false;
        }
        List<String> names = Report.names(table.current(), other.get());
        String advice =
                seats.humans().isEmpty() ? "" : "\nChange the count, 'resume' to play it out, or 'agree' again.";
        voice.say(commentary.seat(seat) + " sees it otherwise. Dead: "
                + (names.isEmpty() ? "none" : String.join(" ", names)) + advice);
        return true;
    }

    private Optional<Set<Cell>> opinion(int seat) {
        try {
            return seats.program(seat).flatMap(player -> player.deadPieces(table.current()));
        } catch (PlayerFailedException failure) {
            voice.alarm(commentary.seat(seat) + " gave no opinion of the count: " + failure.getMessage(), failure);
            return Optional.empty();
        }
    }

    private Proposal proposal() {
        return table.proposal().orElseThrow(() -> new BadInputException("there is no count under way"));
    }
}
