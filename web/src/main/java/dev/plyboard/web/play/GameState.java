package dev.plyboard.web.play;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.table.Agreement;
import dev.plyboard.engine.table.Offer;
import dev.plyboard.engine.table.Phase;
import dev.plyboard.engine.table.Seat;
import dev.plyboard.engine.table.Table;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.web.position.NodeIndex;
import dev.plyboard.web.position.PositionJson;
import dev.plyboard.web.room.Heading;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The JSON of a game, as one seat or a spectator may know it. Without secrets all get the same.
 *
 * @param viewer the seat, or {@link Hidden#SPECTATOR}, whose view this is, while the game has secrets
 * @param takesBack how many moves go, if the offer is to undo
 * @param mayUndo the seats that have something to take back; while there are secrets, no other than the viewer
 * @param elapsed how many milliseconds the running clock has run, if one is running
 * @param trouble why the computer has not moved, or why the game has ended with no result
 */
record GameState(
        String id,
        Heading heading,
        int revision,
        int version,
        Phase phase,
        OptionalInt viewer,
        PositionJson position,
        List<NodeIndex.Entry> line,
        List<SeatJson> seats,
        int seatToMove,
        @Nullable Offer offer,
        OptionalInt takesBack,
        StoredTable.@Nullable Dispute dispute,
        @Nullable String control,
        @Nullable Long elapsed,
        boolean hints,
        List<Integer> mayUndo,
        @Nullable String trouble,
        @Nullable String damage) {
    record SeatJson(
            Seat.Kind kind,
            String name,
            Side side,
            @Nullable Clock clock,
            boolean agreed,
            boolean out) {}

    static <B extends Board, M extends Move> GameState of(ServedGame<B, M> game, int viewer, @Nullable String trouble) {
        StoredTable stored = game.stored;
        Table<B, M> table = game.table();
        Node<B, M> node = game.seenBy(viewer);
        List<SeatJson> seats = new ArrayList<>();
        for (StoredTable.Holder seat : stored.seats) {
            Side side = node.sideOf(seats.size());
            boolean agreed = stored.agreed.contains(seats.size());
            seats.add(new SeatJson(seat.kind(), seat.name(), side, seat.clock(), agreed, node.hasLeft(side)));
        }
        PositionJson position = table.agreement()
                .filter(count -> !node.isPartial())
                .map(Agreement::proposal)
                .map(count -> PositionJson.of(node, Scene.of(count.view(), node.game()), Optional.of(count.outcome())))
                .orElseGet(() -> PositionJson.of(node));
        return new GameState(
                game.room.id(),
                game.room.heading(),
                stored.revision,
                stored.version,
                table.phase(),
                node.tree().viewer(),
                position,
                node.path().stream().map(new NodeIndex<>(node.tree())::entry).toList(),
                seats,
                node.seatToMove(),
                stored.offer,
                table.movesToUndo(),
                node.isPartial() ? null : stored.dispute,
                stored.control,
                table.untilFlag().isPresent() ? table.millisSpent() : null,
                stored.policy().hints(),
                IntStream.range(0, seats.size())
                        .filter(seat -> seat == viewer || !node.isPartial())
                        .filter(seat -> table.mayUndo(List.of(seat)))
                        .boxed()
                        .toList(),
                table.failure().orElse(trouble),
                game.room.damage());
    }
}
