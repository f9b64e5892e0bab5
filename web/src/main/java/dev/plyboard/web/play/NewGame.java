package dev.plyboard.web.play;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.player.PlayerContext;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.table.Seat;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.web.computer.RunningEngines;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.position.Start;
import dev.plyboard.web.room.Secret;
import dev.plyboard.web.room.Ticket;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The request for a game. Without seats, all of them are the caller's. */
record NewGame(
        @Nullable Start start,
        @Nullable List<Wish> seats,
        @Nullable String clock) {
    private static final int USUAL_LEVEL = 3;

    /** Who is to play in one seat: "me", a "friend" yet to join, or the "computer", at a level or as a named engine. */
    record Wish(
            @Nullable String kind,
            @Nullable String name,
            @Nullable Integer level,
            @Nullable String engine) {}

    boolean invites() {
        return seats != null && seats.stream().anyMatch(wish -> "friend".equals(wish.kind()));
    }

    GameTree<?, ?> open(Catalogue catalogue, Players players) {
        GameTree<?, ?> tree = Requests.required(start, "start").open(catalogue);
        Start.requirePlayable(tree.root().lineEnd());
        Stream.ofNullable(seats)
                .flatMap(List::stream)
                .flatMap(wish -> Stream.ofNullable(wish.engine()))
                .forEach(engine -> RunningEngines.named(engine, tree.game(), players));
        if (invites()) {
            requireFair(tree.root().lineEnd());
        }
        return tree;
    }

    /** Whoever writes a position knows all that is in it, and has chosen any roll that it holds. */
    private static void requireFair(Node<?, ?> first) {
        if (first.ply() == 0 && first.board().equals(first.game().rules().start())) {
            return;
        } else if (Hidden.in(first.game()).isPresent()) {
            throw new BadInputException(
                    "friends play a game with secrets from its usual start, since you would know theirs");
        } else if (Chance.in(first.game()).isPresent()
                && (!first.isChanceTurn() || first.path().stream().anyMatch(Node::isRoll))) {
            throw new BadInputException(
                    "friends play a game with luck from a position that holds no roll and waits for one, since nobody chooses a roll");
        }
    }

    StoredTable stored(int sides, Ticket ticket) {
        List<Wish> wishes =
                Objects.requireNonNullElse(seats, Collections.nCopies(sides, new Wish("me", null, null, null)));
        if (wishes.size() != sides) {
            throw new BadInputException("this game has " + sides + " seats, not " + wishes.size());
        }
        Clock time = clock == null ? null : Clock.read(clock);
        StoredTable stored = new StoredTable();
        wishes.forEach(wish -> stored.seats.add(seat(wish, ticket, time)));
        if (stored.seats.stream().noneMatch(seat -> seat.kind() == Seat.Kind.PERSON)) {
            throw new BadInputException("at least one seat must be of the kind 'me'");
        } else if (time != null
                && Math.max(time.untilFlag(), time.increment())
                        > Duration.ofDays(365).toMillis()) {
            throw new BadInputException("a clock may hold at most a year");
        }
        stored.control = time == null ? null : time.toString();
        stored.invitation = ticket.invitation() == null ? "" : Secret.lock(ticket.invitation());
        return stored;
    }

    private static StoredTable.Holder seat(Wish wish, Ticket ticket, @Nullable Clock time) {
        String kind = Requests.required(wish.kind(), "kind");
        int level = Objects.requireNonNullElse(wish.level(), USUAL_LEVEL);
        if (level < 1 || level > PlayerContext.STRONGEST) {
            throw new BadInputException("a level runs from 1 to " + PlayerContext.STRONGEST + ", not " + level);
        }
        return switch (kind) {
            case "me" -> StoredTable.Holder.person(Requests.name(wish.name()), ticket.token(), time);
            case "friend" -> new StoredTable.Holder(Seat.Kind.OPEN, "", "", 0, false, time, null);
            case "computer" ->
                new StoredTable.Holder(
                        Seat.Kind.COMPUTER,
                        Objects.requireNonNullElse(wish.engine(), "Computer, level " + level),
                        "",
                        level,
                        false,
                        time,
                        wish.engine());
            default -> throw Spelling.unknown("kind of seat", kind, List.of("me", "friend", "computer"));
        };
    }
}
