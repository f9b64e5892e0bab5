package dev.plyboard.engine.table;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Game;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.api.capability.Scoring;
import dev.plyboard.engine.table.Policy.Undo;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A game in progress, as a state machine with no I/O, no threads and no clock of its own. The terminal, the server and
 * a match turn their input into its commands, and store and show the tree that it grows. A command names the seats
 * that it comes from. One that throws, mostly a {@link RefusedException}, has changed nothing.
 *
 * <pre>{@code
 * Table<B, M> table = new Table<>(tree.root(), Policy.RIVALS, seats, Rolls.of(game, random));
 * table.elapse(millis);
 * table.play(List.of(0), move);
 * }</pre>
 */
public final class Table<B extends Board, M extends Move> {
    /** A game that asks nobody anything for so long is going round in a circle. */
    private static final int MOST_ROLLS_IN_A_ROW = 5000;

    private final Policy policy;
    private final Rolls rolls;
    private final Seating seating;
    private Node<B, M> current;

    /** Where the game has really come to, while this table only looks at another position. */
    private @Nullable Node<B, M> reached;

    private @Nullable Offer offer;
    private @Nullable String failure;
    private @Nullable Agreement agreement;

    /** A table at which play goes on from a node. What is played becomes the main line, and so do the rolls that are due. */
    public Table(Node<B, M> current, Policy policy, List<Seat> seats, Rolls rolls) {
        this(current, policy, new Seating(seats, !policy.freeFirstMove()), rolls);
        seating.sign(current);
        rollWhileDue();
    }

    private Table(Node<B, M> current, Policy policy, Seating seating, Rolls rolls) {
        this.rolls = rolls;
        this.current = current;
        this.policy = policy;
        this.seating = seating;
    }

    /** Gives a table that was stored what the tree and the seats do not hold. */
    public void restore(boolean clocksRun, @Nullable Offer open, @Nullable Agreement begun) {
        if (clocksRun) {
            seating.startClocks();
        }
        offer = open;
        agreement = current.awaitsAgreement() ? begun : null;
    }

    /** Another table, at which to look at a node or play on from it. This one stays as it is. */
    public Table<B, M> at(Node<B, M> node) {
        Table<B, M> other = new Table<>(node, policy, seating.rewoundTo(current, node), rolls);
        other.reached = reached == null ? current : reached;
        return other;
    }

    /** The whole game, to be stored. What is shown to anybody comes from {@link #seenBy}. */
    public Node<B, M> current() {
        return current;
    }

    /** What a seat, or a {@link Hidden#SPECTATOR}, may know. Once the game is over, that is everything. */
    public Node<B, M> seenBy(int seat) {
        return reached != null && reached.isOver() ? current : current.seenBy(seat);
    }

    public Game<B, M> game() {
        return current.game();
    }

    public List<Seat> seats() {
        return seating.all();
    }

    /** The seats of a kind that have not left the game. */
    public List<Integer> seatsOf(Seat.Kind kind) {
        return seating.of(kind).stream()
                .filter(seat -> !current.hasLeft(current.sideOf(seat)))
                .toList();
    }

    public Phase phase() {
        if (failure != null || current.isOver()) {
            return Phase.OVER;
        } else if (!seating.of(Seat.Kind.OPEN).isEmpty()) {
            return Phase.WAITING;
        }
        return current.awaitsAgreement() ? Phase.COUNTING : Phase.PLAYING;
    }

    public boolean isComputersMove() {
        return phase() == Phase.PLAYING
                && !current.isChanceTurn()
                && seating.get(current.seatToMove()).kind() == Seat.Kind.COMPUTER;
    }

    /** Why the game had to end with no result, if it did. */
    public Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    public Optional<Offer> offer() {
        return Optional.ofNullable(offer);
    }

    /** How many moves the open offer would take back, rolls aside. */
    public OptionalInt movesToUndo() {
        if (offer == null || offer.kind() != Offer.Kind.UNDO) {
            return OptionalInt.empty();
        }
        List<Node<B, M>> path = current.path();
        return OptionalInt.of((int) path.subList(path.indexOf(firstToUndo(offer.by())), path.size()).stream()
                .filter(node -> node.step().asMove().isPresent() && !node.isRoll())
                .count());
    }

    /** The count under discussion, if there is one. */
    public Optional<Agreement> agreement() {
        if (agreement == null && phase() == Phase.COUNTING) {
            agreement = Agreement.on(current.count().orElseThrow());
        }
        return Optional.ofNullable(agreement);
    }

    public boolean clocksRun() {
        return seating.clocksRun();
    }

    /** How long the person to move may still take, if a clock is running. */
    public Optional<Long> untilFlag() {
        return phase() == Phase.PLAYING && !isComputersMove()
                ? seating.untilFlag(current.seatToMove())
                : Optional.empty();
    }

    /** How much of this turn has been charged to its seat. */
    public long millisSpent() {
        return seating.spent();
    }

    /**
     * So much time has passed. Only a person to move pays for it: a computer pays for what it {@linkplain #answer
     * thinks}, and not for waiting.
     *
     * @return whether a flag has fallen
     */
    public boolean elapse(long millis) {
        return untilFlag().isPresent() && spend(millis);
    }

    /** Refuses unless it is the move of one of these seats. */
    public void requireTurn(List<Integer> by) {
        phase().require(Phase.PLAYING);
        requireNoSecondTry();
        if (current.isChanceTurn()) {
            throw new RefusedException("the next move is a roll, which nobody chooses");
        } else if (!by.contains(current.seatToMove())) {
            throw new RefusedException("it is not your move", true);
        }
    }

    /** Plays a move, or throws an {@link IllegalMoveException}. */
    public void play(List<Integer> by, M move) {
        requireTurn(by);
        int mover = current.seatToMove();
        current.seenBy(mover).requireLegal(move);
        // A draw is offered with one's own move, and declined by another's.
        Optional<Offer> standing = offer().filter(
                        open -> open.kind() == Offer.Kind.DRAW && open.seats().contains(mover));
        Node<B, M> next = current.tree().extend(() -> current.play(move));
        seating.endTurnWithMove(current, next);
        arrive(next);
        rollWhileDue();
        if (phase() == Phase.PLAYING && current.ply() >= policy.mostMoves()) {
            declare(new Step.AgreedDraw<>());
        }
        offer = phase() == Phase.PLAYING ? standing.orElse(null) : null;
    }

    /** Makes the game go on from the position that this table was looking at, with the rolls that are due there. */
    public void goOn() {
        requireNoSecondTry();
        reached = null;
        rollWhileDue();
    }

    /**
     * The computer to move has thought for so long. It loses if that was too long, or if its move is illegal.
     *
     * @param move none if it resigns
     */
    public void answer(long millis, Optional<M> move, boolean wouldDraw) {
        if (!isComputersMove()) {
            throw new RefusedException("it is not the computer's move", true);
        }
        int mover = current.seatToMove();
        if (spend(millis)) {
            return;
        }
        try {
            move.ifPresentOrElse(made -> play(List.of(mover), made), () -> resign(List.of(mover)));
            // Its answer to an offer would tell what it makes of its secrets.
            seating.setWouldDraw(mover, wouldDraw && Hidden.in(game()).isEmpty());
        } catch (IllegalMoveException illegal) {
            forfeit(mover, "it played an illegal move: " + current.reasonFor(illegal));
        }
    }

    /** The seat to move gives up if it is among these, else the first of them that is still in the game. */
    public void resign(List<Integer> by) {
        if (current.isOver()) {
            throw new RefusedException("the game is already over");
        }
        phase().require(Phase.PLAYING, Phase.COUNTING);
        int seat = by.contains(current.seatToMove())
                ? current.seatToMove()
                : inGame(by).get(0);
        declare(new Step.Resignation<>(current.sideOf(seat)));
    }

    /** A seat loses by a fault away from the board, such as a crash of its program. */
    public void forfeit(int seat, String reason) {
        phase().require(Phase.PLAYING, Phase.COUNTING);
        declare(new Step.Forfeit<>(current.sideOf(inGame(List.of(seat)).get(0)), reason));
    }

    /** Offers a draw, which the computers answer at once. */
    public void offerDraw(List<Integer> by) {
        phase().require(Phase.PLAYING);
        if (seats().size() == 1) {
            throw new RefusedException("there is nobody to draw with");
        } else if (!seatsOf(Seat.Kind.COMPUTER).stream()
                .allMatch(seat -> seating.get(seat).wouldDraw())) {
            throw new RefusedException("the computer declines the draw");
        }
        propose(Offer.Kind.DRAW, inGame(by));
    }

    /** Asks to go back to the last time that these seats had something to decide. The computers always consent. */
    public void undo(List<Integer> by) {
        requireUndo(by);
        propose(Offer.Kind.UNDO, by);
    }

    /** Whether these seats have something that they may ask to {@link #undo}. */
    public boolean mayUndo(List<Integer> by) {
        try {
            requireUndo(by);
            return true;
        } catch (RefusedException refused) {
            return false;
        }
    }

    private void requireUndo(List<Integer> by) {
        if (policy.undo() == Undo.NEVER || failure != null) {
            throw new RefusedException("no move may be taken back here");
        } else if (policy.undo() == Undo.UNLESS_FLAGGED && current.isOver() && current.step() instanceof Step.Timeout) {
            throw new RefusedException("a loss on time cannot be taken back");
        } else if (policy.undo() == Undo.WHILE_PLAYING) {
            phase().require(Phase.PLAYING);
            inGame(by);
        }
        requireNoSecondTry();
        firstToUndo(by);
    }

    /** Plays again what was undone, up to the next time that these seats have something to decide. */
    public void redo(List<Integer> by) {
        requireNoSecondTry();
        Node<B, M> node = current;
        while (policy.undo() == Undo.FREE && failure == null && !node.children().isEmpty()) {
            node = node.children().get(0);
            if (!(node.step() instanceof Step.Remark) && isUpTo(by, node)) {
                break;
            }
        }
        if (node.beforeRemarks().equals(current.beforeRemarks())) {
            throw new RefusedException("there is nothing to redo");
        }
        seating.rewind(current, node);
        arrive(node);
    }

    public void accept(List<Integer> by) {
        settle(openOffer().joinedBy(inGame(by)));
    }

    /** Whoever made the offer withdraws it this way too. */
    public void decline(List<Integer> by) {
        openOffer();
        inGame(by);
        offer = null;
    }

    /** Turns the groups on some cells between dead and alive. */
    public void toggle(List<Integer> by, Collection<Cell> cells) {
        agreement = openCount(by).toggling(cells);
    }

    /**
     * Accepts the count. Once every person has, it stands unless a computer disputes it.
     *
     * @param opinions what the computer in a seat takes for dead, if it has an opinion
     */
    public void agree(List<Integer> by, Map<Integer, Set<Cell>> opinions) {
        Agreement open = openCount(by).joinedBy(by);
        List<Integer> people = seatsOf(Seat.Kind.PERSON);
        Map<Integer, Set<Cell>> sound = countable(opinions);
        if (people.isEmpty()) {
            declare(new Step.AgreedCount<>(open.arbitrate(seatsOf(Seat.Kind.COMPUTER).stream()
                    .map(seat -> sound.getOrDefault(seat, open.proposal().dead()))
                    .toList())));
        } else if (!open.seats().containsAll(people)) {
            agreement = open;
        } else {

            Optional<Agreement.Objection> objection = open.objectionAmong(sound, current.wasResumed());
            if (objection.isEmpty()
                    || (policy.personSettlesCount() && open.objection().isPresent())) {
                declare(new Step.AgreedCount<>(open.proposal().dead()));
            } else {
                agreement = new Agreement(
                        open.proposal(),
                        open.seats().stream().filter(seat -> !by.contains(seat)).toList(),
                        objection);
            }
        }
    }

    /** Goes back from the count to play. */
    public void resume(List<Integer> by) {
        openCount(by);
        declare(new Step.Resumption<>());
    }

    /** Ends the game with no result and no step, since its rules do not work. */
    public void abandon(String why) {
        failure = why;
        arrive(current);
    }

    private boolean spend(long millis) {
        boolean fallen = seating.spend(current.seatToMove(), millis);
        if (fallen) {
            declare(new Step.Timeout<>(current.sideOf(current.seatToMove())));
        }
        return fallen;
    }

    private void propose(Offer.Kind kind, List<Integer> by) {
        if (offer != null && offer.kind() != kind) {
            throw new RefusedException("another offer is waiting for its answer");
        }
        settle(offer().orElse(new Offer(kind, by, by)).joinedBy(by).joinedBy(seatsOf(Seat.Kind.COMPUTER)));
    }

    private void settle(Offer wanted) {
        if (!wanted.seats().containsAll(seatsOf(Seat.Kind.PERSON))) {
            offer = wanted;
        } else if (wanted.kind() == Offer.Kind.DRAW) {
            declare(new Step.AgreedDraw<>());
        } else {
            takeBack(firstToUndo(wanted.by()));
        }
    }

    private Node<B, M> firstToUndo(List<Integer> by) {
        for (Node<B, M> node = current.beforeRemarks();
                node.parent().isPresent();
                node = node.parent().get().beforeRemarks()) {
            if (!node.toldNothing()) {
                throw new RefusedException("what has been seen cannot be taken back");
            } else if (isUpTo(by, node.parent().get())) {
                return node;
            }
        }
        throw new RefusedException(
                by.containsAll(seatsOf(Seat.Kind.PERSON))
                        ? "there is nothing to undo"
                        : "you have no move to take back");
    }

    private void takeBack(Node<B, M> first) {
        Node<B, M> before = first.parent().orElseThrow();
        if (policy.undo() == Undo.FREE) {
            seating.rewind(current, before);
        } else {
            seating.endTurn(current);
            first.remove();
        }
        arrive(before);
    }

    /** Whether it is the move of one of these seats, or play has stopped. */
    private static boolean isUpTo(List<Integer> seats, Node<?, ?> node) {
        return node.outcome().isPresent() || (seats.contains(node.seatToMove()) && !node.isChanceTurn());
    }

    private void declare(Step<M> event) {
        requireNoSecondTry();
        Node<B, M> next = current.tree().extend(() -> current.after(event));
        seating.endTurn(current);
        arrive(next);
        rollWhileDue();
    }

    /** Rolls cost no time, and earn no increment. */
    private void rollWhileDue() {
        for (int rolled = 0; current.isChanceTurn() && phase() == Phase.PLAYING; rolled++) {
            if (rolled == MOST_ROLLS_IN_A_ROW) {
                abandon("the rules of " + game().id() + " asked for " + rolled + " rolls in a row");
            } else {
                arrive(current.tree().extend(() -> current.play(rolls.at(current))));
            }
        }
    }

    /** Going back to play otherwise would put to use what the later moves have shown. */
    private void requireNoSecondTry() {
        if (reached != null
                && !reached.equals(current)
                && !reached.isOver()
                && Hidden.in(game()).isPresent()) {
            throw new RefusedException("a game with secrets goes on only from its latest position");
        }
    }

    private void arrive(Node<B, M> node) {
        current = node;
        reached = null;
        offer = null;
        agreement = null;
        seating.sign(node);
    }

    private List<Integer> inGame(List<Integer> seats) {
        List<Integer> left = seats.stream()
                .filter(seat -> !current.hasLeft(current.sideOf(seat)))
                .toList();
        if (left.isEmpty()) {
            throw new RefusedException("you have left the game", true);
        }
        return left;
    }

    private Offer openOffer() {
        return offer().orElseThrow(() -> new RefusedException("there is no offer to answer"));
    }

    private Agreement openCount(List<Integer> by) {
        Agreement open = agreement().orElseThrow(() -> new RefusedException("there is no count under way"));
        inGame(by);
        return open;
    }

    /** A list that names a cell with no piece is no opinion. */
    private Map<Integer, Set<Cell>> countable(Map<Integer, Set<Cell>> opinions) {
        Optional<Scoring<B>> scoring = game().capability(Scoring.class);
        Map<Integer, Set<Cell>> sound = new HashMap<>();
        opinions.forEach((seat, dead) -> {
            try {
                sound.put(
                        seat, scoring.orElseThrow().count(current.board(), dead).dead());
            } catch (BadInputException noPiece) {
                // It is left out.
            }
        });
        return sound;
    }
}
