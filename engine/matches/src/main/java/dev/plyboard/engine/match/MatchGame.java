package dev.plyboard.engine.match;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.player.PlayerFailedException;
import dev.plyboard.engine.table.Phase;
import dev.plyboard.engine.table.Policy;
import dev.plyboard.engine.table.Rolls;
import dev.plyboard.engine.table.Seat;
import dev.plyboard.engine.table.Table;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import dev.plyboard.engine.tree.Watchdog;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One game of a match, from the end of its opening to a result: it takes the players' answers to a table. */
final class MatchGame<B extends Board, M extends Move> {
    private static final int LONGEST_REASON = 300;

    private final Fixture fixture;
    private final Table<B, M> table;
    private final List<MatchPlayer<B, M>> players = new CopyOnWriteArrayList<>();
    private volatile boolean calledOff;
    private int seatAsked;

    MatchGame(Plan plan, Fixture fixture, GameTree<B, M> tree) {
        this.fixture = fixture;
        List<Seat> seats = IntStream.range(0, tree.game().sides().size())
                .mapToObj(seat -> new Seat(
                        Seat.Kind.COMPUTER,
                        plan.players().get(fixture.playerIn(seat)),
                        plan.clock().orElse(null)))
                .toList();
        table = new Table<>(
                tree.root().lineEnd(), Policy.ofMatch(plan.mostMoves()), seats, rolls(plan, fixture, tree.game()));
    }

    /** The games of a round share their rolls, which cancels some luck; but not where one would tell the next one's secrets. */
    private static Rolls rolls(Plan plan, Fixture fixture, Game<?, ?> game) {
        long seed =
                Hidden.in(game).isPresent() ? plan.seedFor(fixture.number(), -1) : plan.seedFor(-1, fixture.round());
        return Rolls.of(game, new Dice(seed));
    }

    /** Plays the game into the tree, or gives nothing if it was called off. The players are closed afterwards. */
    Optional<Result> play(IntFunction<MatchPlayer<B, M>> seating) {
        try {
            for (int seat = 0; seat < table.seats().size(); seat++) {
                players.add(seating.apply(seat));
            }
            table.seatsOf(Seat.Kind.COMPUTER)
                    .forEach(seat -> onPainOfForfeit(() -> ask(seat).prepare()));
            while (goesOn()) {
                onPainOfForfeit(table.phase() == Phase.COUNTING ? this::count : this::turn);
            }
        } finally {
            players.forEach(MatchPlayer::close);
        }
        return calledOff ? Optional.empty() : Optional.of(result());
    }

    /** Ends the game with no result, from any thread. */
    void callOff() {
        calledOff = true;
        players.forEach(MatchPlayer::close);
    }

    private boolean goesOn() {
        return !calledOff && table.phase() != Phase.OVER;
    }

    private MatchPlayer<B, M> ask(int seat) {
        seatAsked = seat;
        return players.get(seat);
    }

    private void turn() {
        ask(table.current().seatToMove()).answerAt(table);
    }

    private void count() {
        Map<Integer, Set<Cell>> opinions = new HashMap<>();
        List<Integer> seats = table.seatsOf(Seat.Kind.COMPUTER);
        seats.forEach(seat -> ask(seat).deadPieces(table.current()).ifPresent(dead -> opinions.put(seat, dead)));
        table.agree(seats, opinions);
    }

    private void onPainOfForfeit(Runnable question) {
        Watchdog.beat();
        try {
            if (goesOn()) {
                question.run();
            }
        } catch (PlayerFailedException e) {
            String reason = PlainText.line(String.valueOf(e.getMessage()));
            table.forfeit(seatAsked, reason.substring(0, Math.min(reason.length(), LONGEST_REASON)));
        }
    }

    private Result result() {
        Node<B, M> end = table.current();
        Outcome outcome = end.result()
                .orElseThrow(() -> new BadInputException(table.failure().orElseThrow()));
        Narrator<B, M> narrator = new Narrator<>(end.game());
        boolean tooLong = end.step() instanceof Step.AgreedDraw;
        List<Node<B, M>> forfeits = end.path().stream()
                .filter(node -> node.step() instanceof Step.Forfeit || node.step() instanceof Step.Timeout)
                .toList();
        String reason = (tooLong ? "Draw: stopped after " + end.ply() + " moves" : narrator.announce(outcome))
                + forfeits.stream()
                        .filter(node -> !node.equals(end))
                        .map(node -> "; " + earlierForfeit(node.step(), narrator))
                        .collect(Collectors.joining());
        if (tooLong || !forfeits.isEmpty()) {
            end.setNotes(end.notes().withComment(reason));
        }
        return new Result(
                fixture,
                unbeaten(end, outcome),
                !forfeits.isEmpty(),
                end.ply(),
                reason,
                bySeat(outcome.places(table.seats().size())),
                bySeat(outcome.scores()));
    }

    private <T> List<T> bySeat(List<T> bySide) {
        int seats = table.seats().size();
        return bySide.size() < seats
                ? List.of()
                : IntStream.range(0, seats)
                        .mapToObj(
                                seat -> bySide.get(table.current().sideOf(seat).index()))
                        .toList();
    }

    /** One after which the others played on. */
    private String earlierForfeit(Step<M> step, Narrator<B, M> narrator) {
        return narrator.name(step.loser().orElseThrow())
                + (step instanceof Step.Forfeit<M> forfeit ? " forfeited: " + forfeit.reason() : " ran out of time");
    }

    /** With no winner, each side that left or lost puts its player out, until just one player is left. */
    private Set<Integer> unbeaten(Node<B, M> end, Outcome outcome) {
        if (outcome.winner().isPresent()) {
            return Set.of(playerOf(outcome.winner().get()));
        } else if (fixture.players().size() == 1) {
            return Set.of();
        }
        Set<Integer> unbeaten = new HashSet<>(fixture.players());
        Stream<Side> left = end.path().stream().flatMap(node -> node.step().loser().stream());
        for (Side loser : Stream.concat(left, outcome.losers().stream()).toList()) {
            if (unbeaten.size() > 1) {
                unbeaten.remove(playerOf(loser));
            }
        }
        return unbeaten;
    }

    private int playerOf(Side side) {
        return fixture.playerIn(table.game().rules().seatOf(table.current().board(), side));
    }
}
