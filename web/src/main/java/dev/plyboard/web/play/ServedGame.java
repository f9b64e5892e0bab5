package dev.plyboard.web.play;

import com.google.common.collect.Streams;
import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.api.capability.Scoring;
import dev.plyboard.api.view.Place;
import dev.plyboard.engine.table.Agreement;
import dev.plyboard.engine.table.Agreement.Objection;
import dev.plyboard.engine.table.Phase;
import dev.plyboard.engine.table.Rolls;
import dev.plyboard.engine.table.Seat;
import dev.plyboard.engine.table.Table;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Watchdog;
import dev.plyboard.web.position.Attempt;
import dev.plyboard.web.room.Room;
import dev.plyboard.web.room.Secret;
import io.javalin.http.ConflictResponse;
import io.javalin.http.ForbiddenResponse;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A room's game for the length of one request: the table that its stored facts describe, and the way back to them. */
final class ServedGame<B extends Board, M extends Move> {
    final Room<B, M> room;
    final StoredTable stored;
    private Table<B, M> table;

    ServedGame(Room<B, M> room, StoredTable stored) {
        this.room = room;
        this.stored = stored;
        table = restored();
    }

    Table<B, M> table() {
        return table;
    }

    List<Integer> seatsOpenedBy(String token) {
        return IntStream.range(0, stored.seats.size())
                .filter(seat -> Secret.opens(token, stored.seats.get(seat).lock()))
                .boxed()
                .toList();
    }

    int viewerFor(Asker asker) {
        return asker.viewerAmong(seatsOpenedBy(asker.token()));
    }

    /** What a seat, or a {@link Hidden#SPECTATOR}, may know. All that is told to anybody starts from here. */
    Node<B, M> seenBy(int viewer) {
        return table.seenBy(viewer);
    }

    /** Gives the first open seat to whoever shows the invitation. */
    void join(String invitation, String name, String token) {
        if (!Secret.opens(invitation, stored.invitation)) {
            throw new ForbiddenResponse("that is not the invitation to this game");
        } else if (table.phase() != Phase.WAITING) {
            throw new ConflictResponse("every seat is taken, but you can watch");
        }
        int seat = table.seatsOf(Seat.Kind.OPEN).get(0);
        stored.seats.set(
                seat,
                StoredTable.Holder.person(name, token, stored.seats.get(seat).clock()));
        room.markContested();
        table = restored();
    }

    void move(List<Integer> seats, Attempt attempt, Watchdog watchdog) {
        table.requireTurn(seats);
        M move = watchdog.guard(table.game(), () -> {
            M meant = attempt.legalAt(seenBy(table.current().seatToMove()));
            table.current().tryOut(meant);
            return meant;
        });
        table.play(seats, move);
    }

    void toggle(List<Integer> seats, String name) {
        table.toggle(
                seats,
                List.of(new Narrator<>(table.game())
                        .cell(seenBy(Hidden.SPECTATOR).board(), name)
                        .orElseThrow(() -> new BadInputException("there is no cell " + PlainText.excerpt(name)))));
    }

    /** The server's computers go by the game's own estimate. */
    void agree(List<Integer> seats) {
        table.phase().require(Phase.COUNTING);
        table.agree(
                seats,
                table.seatsOf(Seat.Kind.COMPUTER).stream()
                        .collect(Collectors.toMap(
                                seat -> seat,
                                seat -> table.current().count().orElseThrow().dead())));
    }

    /** Puts the table back into the room, ready to be saved. */
    void store() {
        Optional<Agreement> count = table.agreement();
        List<String> dead = count.map(open -> names(open.proposal().dead())).orElse(null);
        if (!table.current().equals(room.current()) || (stored.dead != null && !stored.dead.equals(dead))) {
            stored.version++;
        }
        stored.revision++;
        stored.seats = Streams.zip(stored.seats.stream(), table.seats().stream(), StoredTable.Holder::with)
                .toList();
        stored.begun = table.clocksRun();
        stored.offer = table.offer().orElse(null);
        stored.dead = dead;
        stored.agreed = count.map(Agreement::seats).orElse(List.of());
        stored.dispute = count.flatMap(Agreement::objection)
                .map(open -> new StoredTable.Dispute(open.seat(), names(open.dead())))
                .orElse(null);
        stored.storeIn(room);
        room.goTo(table.current());
    }

    private Table<B, M> restored() {
        Node<B, M> node = room.current();
        Table<B, M> fresh = new Table<>(
                node,
                stored.policy(),
                stored.seats.stream().map(StoredTable.Holder::seat).toList(),
                new Rolls(stored.rolls));
        Optional<Scoring<B>> scoring = node.game().capability(Scoring.class);
        Optional<Objection> objection =
                Optional.ofNullable(stored.dispute).map(open -> new Objection(open.seat(), cells(open.dead())));
        Optional<Agreement> count = Optional.ofNullable(stored.dead)
                .filter(dead -> node.awaitsAgreement())
                .map(dead -> new Agreement(
                        scoring.orElseThrow().count(node.board(), cells(dead)), stored.agreed, objection));
        fresh.restore(stored.begun, stored.offer, count.orElse(null));
        return fresh;
    }

    private Set<Cell> cells(List<String> names) {
        Node<B, M> node = room.current();
        return node.game().view(node.board()).places().stream()
                .map(Place::cell)
                .filter(cell -> names.contains(node.game().notation().name(cell)))
                .collect(Collectors.toSet());
    }

    private List<String> names(Set<Cell> cells) {
        return cells.stream().map(table.game().notation()::name).sorted().toList();
    }
}
