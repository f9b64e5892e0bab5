package dev.plyboard.engine.tree;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Notation;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Pass;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.api.capability.Editing;
import dev.plyboard.api.capability.Forecast;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.api.capability.Scoring;
import dev.plyboard.api.capability.Scoring.Proposal;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.text.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A moment in a game: a board, and the step that led to it. The first child continues the main line. The board, the
 * step and the way back to the root never change, so another thread may read those while the tree grows.
 */
public final class Node<B extends Board, M extends Move> {
    /** No notation needs more, and a longer text is not worth quoting back. */
    private static final int LONGEST_MOVE = 200;

    private static final int ROLLS_TRIED = 36;

    private final GameTree<B, M> tree;
    private final Game<B, M> game;
    private final @Nullable Node<B, M> parent;
    private final Step<M> step;
    private final B board;
    private final int ply;
    private final boolean isRoll;
    private final List<Side> gone;
    private final Optional<Outcome> verdict;
    private final List<Node<B, M>> children = new ArrayList<>(1);
    private Notes notes = Notes.NONE;
    private ClaimedResult claim = ClaimedResult.NONE;
    private volatile @Nullable Proposal estimate;

    Node(GameTree<B, M> tree, @Nullable Node<B, M> parent, Step<M> step, B board) {
        this.tree = tree;
        game = tree.game();
        this.parent = parent;
        this.step = step;
        this.board = board;
        ply = (parent == null ? 0 : parent.ply) + (step instanceof Step.Play ? 1 : 0);
        isRoll = parent != null && step instanceof Step.Play && parent.isChanceTurn();
        gone = parent == null ? List.of() : parent.events().goneAfter(step);
        verdict = parent == null || tree.viewer().isPresent()
                ? Optional.empty()
                : step instanceof Step.Remark ? parent.verdict : parent.events().verdictOf(step);
    }

    public GameTree<B, M> tree() {
        return tree;
    }

    public Game<B, M> game() {
        return game;
    }

    public Optional<Node<B, M>> parent() {
        return Optional.ofNullable(parent);
    }

    public Step<M> step() {
        return step;
    }

    public B board() {
        return board;
    }

    /** How many moves lead here. Set-ups and events do not count. */
    public int ply() {
        return ply;
    }

    public List<Node<B, M>> children() {
        return Collections.unmodifiableList(children);
    }

    public Notes notes() {
        return notes;
    }

    public void setNotes(Notes notes) {
        this.notes = notes;
    }

    /**
     * Whether play has stopped here, by an event or on the board. To name a winner use {@link #result}: until a count
     * is agreed, this one takes every piece for alive.
     */
    public Optional<Outcome> outcome() {
        return isPartial()
                ? Optional.empty()
                : verdict.or(() -> ask(() -> game.rules().outcome(board)));
    }

    /**
     * Who has won, if the game is over here. An event decides first, such as a resignation or an agreed count; then an
     * end on the board that leaves nothing to agree on; then a resignation, timeout or forfeit that the record claims;
     * then the {@link #count}, unless the record calls the game void.
     */
    public Optional<Outcome> result() {
        return nodeResult().outcome().map(ended -> game.sides().size() > 2 ? ended.withLosers(gone) : ended);
    }

    /** The {@link #result} as records abbreviate it: "B+3.5", "W+R", "B+T", "W+F", "B+", "Draw" or "Void". */
    public Optional<String> briefResult() {
        return result().map(nodeResult()::inBrief);
    }

    /** The count of this board, in a game that has one. What is dead is as agreed or marked, else estimated. */
    public Optional<Proposal> count() {
        return scoring()
                .flatMap(scoring -> DeadPieces.recordedAt(this).map(dead -> scoring.count(board, dead)))
                .or(this::estimate);
    }

    /** The count by the game's own guess at what is dead. That is slow to make, and so is kept. */
    public Optional<Proposal> estimate() {
        if (estimate == null) {
            estimate = scoring().map(scoring -> scoring.propose(board)).orElse(null);
        }
        return Optional.ofNullable(estimate);
    }

    /** How the count is expected to come out from here, in a game that can tell. */
    public Optional<Forecast> forecast() {
        return scoring().filter(scoring -> !isPartial()).flatMap(scoring -> ask(() -> scoring.forecast(board)));
    }

    /** Whether the {@link #result} is the {@link #count}. */
    public boolean endsByCount() {
        return nodeResult().isCount();
    }

    /** Notes that a record ends here, and what it gives as its result. */
    public void setClaim(ClaimedResult claimed) {
        claim = claimed;
    }

    /** Whether play has stopped, and the seats have yet to agree on the count. */
    public boolean awaitsAgreement() {
        return verdict.isEmpty()
                && !isPartial()
                && scoring().filter(scoring -> scoring.awaitsAgreement(board)).isPresent();
    }

    /** Whether the players have gone back from a count to play, and so disagree on what is dead. */
    public boolean wasResumed() {
        return path().stream().anyMatch(node -> node.step instanceof Step.Resumption);
    }

    /** Whether the game has ended and nothing is left to agree on. */
    public boolean isOver() {
        return !awaitsAgreement() && outcome().isPresent();
    }

    /** Whether a side has resigned, forfeited or run out of time. Among three or more, the others may be playing on. */
    public boolean hasLeft(Side side) {
        return gone.contains(side);
    }

    public Side sideOf(int seat) {
        return game.rules().sideOf(board, seat);
    }

    public int seatToMove() {
        return game.rules().seatToMove(board);
    }

    /**
     * The side to credit with the move that led here. A move on no cell, such as a choice of colour, belongs to the seat that
     * made it, and so to the side which that seat now plays.
     */
    public Optional<Side> mover() {
        if (!(step instanceof Step.Play<M> play)) {
            return Optional.empty();
        }
        return parent().filter(before -> play.move().path().isEmpty() && play.side() == before.board.toMove())
                .map(before -> sideOf(before.seatToMove()))
                .or(() -> Optional.of(play.side()));
    }

    /** Refuses a position from which no new game can be played: one that hides secrets, or needs more set up. */
    public void requireSetUp() {
        requireWhole();
        game.<Editing<B, M>>capability(Editing.class)
                .flatMap(editing -> editing.lackBeforePlay(board))
                .ifPresent(lack -> {
                    throw new BadInputException(lack);
                });
    }

    /** Refuses one seat's view, for work that plays on the board itself. */
    public void requireWhole() {
        if (isPartial()) {
            throw new BadInputException(SeenGame.NOT_WHOLE);
        }
    }

    /** Whether the game has secrets and is not over here, so that its moves are not for everybody to see. */
    public boolean keepsSecrets() {
        return tree.secrets.isPresent() && result().isEmpty();
    }

    /** Whether luck makes the next move. */
    public boolean isChanceTurn() {
        Optional<Chance<B, M>> chance = tree.chance;
        return chance.isPresent()
                && outcome().isEmpty()
                && ask(() -> chance.get().isChanceTurn(board));
    }

    /** Whether luck made the move that led here. */
    public boolean isRoll() {
        return isRoll;
    }

    /** A roll for this chance turn, by the game's weights. */
    public M roll(RandomGenerator random) {
        return ask(() -> Chance.draw(tree.chance.orElseThrow(), board, legalMoves(), random));
    }

    /** Whether this is a node of one seat's view, which can be shown but not played on. */
    public boolean isPartial() {
        return tree.viewer().isPresent();
    }

    /**
     * What a seat, or a {@link Hidden#SPECTATOR}, may know of the game so far. That is this very node if the game has no
     * secrets or is over, and otherwise one of another tree, which holds nothing else.
     */
    public Node<B, M> seenBy(int seat) {
        Optional<Hidden<B, M>> secrets = tree.secrets;
        if (secrets.isEmpty() || tree.viewer().equals(OptionalInt.of(seat)) || isOver()) {
            return this;
        } else if (isPartial()) {
            throw new BadInputException(
                    seat == seatToMove()
                            ? "only the seat to move knows enough for that"
                            : "the position leaves secrets out, so it cannot be shown as anybody else sees it");
        }
        return ask(() -> new SeenGame<>(secrets.get(), seat).upTo(this));
    }

    /** Whether the step that led here can be taken back with no secret the worse for it. */
    public boolean toldNothing() {
        Optional<Hidden<B, M>> secrets = tree.secrets;
        Node<B, M> before = parent;
        if (secrets.isEmpty() || before == null || step instanceof Step.Remark) {
            return true;
        }
        return step instanceof Step.Play<M> play
                && !isOver()
                && !isRoll()
                && ask(() -> new SeenGame<>(secrets.get(), before.seatToMove()).toldNothing(before, play.move()));
    }

    /** The legal moves. There are none once the game is over, and none in the view of a seat that has no choice here. */
    public List<M> legalMoves() {
        return outcome().isPresent() || isOthersTurn()
                ? List.of()
                : ask(() -> game.rules().legalMoves(board));
    }

    /** All that a person may play: the legal moves, then those that the rules allow but do not list. */
    public List<M> allowedMoves() {
        List<M> legal = legalMoves();
        List<M> unlisted = legal.isEmpty() ? List.of() : ask(() -> game.rules().unlistedMoves(board));
        return Stream.concat(
                        legal.stream(),
                        unlisted.stream()
                                .filter(move ->
                                        !legal.contains(move) && check(move).isEmpty()))
                .toList();
    }

    /** The legal moves as the game's notation writes them. */
    public List<String> legalMoveTexts() {
        return legalMoves().stream().map(this::write).toList();
    }

    /** A move from here, as the game's notation writes it. */
    public String write(M move) {
        return game.notation().write(board, move);
    }

    /** The rule that a move would break here, {@code game-over} included. */
    public Optional<Violation> check(M move) {
        return noMoveHere().or(() -> ask(move, () -> game.rules().check(board, move)));
    }

    /** Throws an {@link IllegalMoveException} for a move that fails its {@link #check}. */
    public void requireLegal(M move) {
        refuse(check(move));
    }

    /** Why a move was refused here, in the game's own words. */
    public String reasonFor(IllegalMoveException refusal) {
        return new Narrator<>(game).message(board, refusal.violation());
    }

    /** The move that a typed text names, legal or not, or an {@link IllegalMoveException}. */
    public M read(String typed, Notation<B, M> notation) {
        String text = Spelling.normalise(typed);
        refuse(noMoveHere());
        if (text.length() > LONGEST_MOVE) {
            throw new IllegalMoveException(
                    Violation.of(Violation.MALFORMED, "'{}' is too long for a move", PlainText.excerpt(text)));
        }
        return ask(() -> notation.read(board, text));
    }

    /** The child after a typed move, or an {@link IllegalMoveException}. */
    public Node<B, M> play(String typed) {
        return play(read(typed, game.notation()));
    }

    /** The child after a move, which is added unless it is there already, or an {@link IllegalMoveException}. */
    public Node<B, M> play(M move) {
        requireLegal(move);
        if (isPartial()) {
            throw new BadInputException("what follows a move is not known without the secrets");
        }
        Step<M> play = new Step.Play<>(board.toMove(), move);
        return childBy(play).orElseGet(() -> addUnchecked(play, ask(move, () -> boardAfter(move))));
    }

    /** Throws now, with the tree as it was, if the game would throw as soon as players looked at a legal move's board. */
    public void tryOut(M move) {
        if (isPartial() || check(move).isPresent()) {
            return;
        }
        ask(move, () -> {
            B next = boardAfter(move);
            if (game.rules().outcome(next).isEmpty()) {
                List<M> replies = game.rules().legalMoves(next);
                if (tree.chance.filter(chance -> chance.isChanceTurn(next)).isPresent()) {
                    replies.stream()
                            .limit(ROLLS_TRIED)
                            .forEach(roll -> game.rules().play(next, roll));
                }
            }
            return game.view(next);
        });
    }

    /** A new child with a board that was changed by hand. */
    public Node<B, M> setUp(B changed) {
        if (!isPartial() && SeenGame.viewerOf(game, changed).isPresent()) {
            throw new BadInputException(SeenGame.NOT_WHOLE);
        }
        return addUnchecked(new Step.SetUp<>(), changed);
    }

    /** The child after an event, which is any step but a move or a set-up. */
    public Node<B, M> after(Step<M> event) {
        if (event instanceof Step.Play || event instanceof Step.SetUp) {
            throw new IllegalArgumentException(event + " is no event");
        }
        B next = event instanceof Step.Resumption
                ? scoring().map(scoring -> scoring.resume(board)).orElse(board)
                : events().boardWithout(event).orElse(board);
        return childBy(event).orElseGet(() -> addUnchecked(event, next));
    }

    /** A new last child, on the caller's word that the step leads to the board. The rules are not asked. */
    public Node<B, M> addUnchecked(Step<M> taken, B reached) {
        Node<B, M> child = aside(taken, reached);
        children.add(child);
        return child;
    }

    /** The same node, but not among the children. The tree stays as it is, so any thread may ask for one. */
    public Node<B, M> aside(Step<M> taken, B reached) {
        return new Node<>(tree, this, taken, reached);
    }

    /** The node after a legal move, {@link #aside} from the tree. */
    public Node<B, M> aside(M move) {
        return aside(new Step.Play<>(board.toMove(), move), game.rules().play(board, move));
    }

    /** The text of the move that led here, if a move did. */
    public Optional<String> moveText(Notation<B, M> notation) {
        return parent().flatMap(before -> step.asMove().map(move -> notation.write(before.board, move)));
    }

    /** This node, or if it only holds notes, the latest before it at which something happened. */
    public Node<B, M> beforeRemarks() {
        Node<B, M> node = this;
        while (node.step instanceof Step.Remark && node.parent != null) {
            node = node.parent;
        }
        return node;
    }

    /** The nodes from the root to this one. */
    public List<Node<B, M>> path() {
        List<Node<B, M>> path = new ArrayList<>();
        for (Node<B, M> node = this; node != null; node = node.parent) {
            path.add(node);
        }
        Collections.reverse(path);
        return path;
    }

    /** The last node of the line that goes on from here by first children. */
    public Node<B, M> lineEnd() {
        Node<B, M> node = this;
        while (!node.children.isEmpty()) {
            node = node.children.get(0);
        }
        return node;
    }

    /** Makes the way from the root to this node the main line. */
    public void promote() {
        for (Node<B, M> node = this; node.parent != null && node != tree.lastPromoted; node = node.parent) {
            List<Node<B, M>> siblings = node.parent.children;
            Collections.rotate(siblings.subList(0, siblings.indexOf(node) + 1), 1);
        }
        tree.lastPromoted = this;
    }

    <T> T ask(Supplier<T> question) {
        return BrokenRulesException.guard(this, Optional.empty(), question);
    }

    private <T> T ask(M move, Supplier<T> question) {
        return BrokenRulesException.guard(this, Optional.of(move), question);
    }

    /** Cuts this node, and all that follows it, out of the tree. The root stays. */
    public void remove() {
        parent().ifPresent(before -> before.children.remove(this));
    }

    /** Puts a node that was {@linkplain #remove removed} back, after so many of its parent's children. */
    public void restore(int index) {
        parent().ifPresent(before -> before.children.add(Math.min(index, before.children.size()), this));
        tree.lastPromoted = null;
    }

    private Optional<Node<B, M>> childBy(Step<M> taken) {
        return children.stream().filter(child -> child.step.equals(taken)).findFirst();
    }

    boolean leavesBoardAlone() {
        return step instanceof Step.Remark
                || step.asMove().filter(Pass.PASS::equals).isPresent();
    }

    Optional<Scoring<B>> scoring() {
        return tree.scoring;
    }

    private boolean isOthersTurn() {
        return isPartial() && (tree.viewer().getAsInt() != seatToMove() || isChanceTurn());
    }

    private Optional<Violation> noMoveHere() {
        if (isOthersTurn()) {
            return Optional.of(Violation.of("secret", "only the seat to move knows which moves there are"));
        }
        return outcome()
                .map(outcome -> Violation.of(
                                Violation.GAME_OVER,
                                "the game is over. {}",
                                new Narrator<>(game).announce(result().orElse(outcome)))
                        .marking(outcome.cells()));
    }

    private static void refuse(Optional<Violation> violation) {
        if (violation.isPresent()) {
            throw new IllegalMoveException(violation.get());
        }
    }

    private B boardAfter(M move) {
        return Objects.requireNonNull(game.rules().play(board, move), "play returned null");
    }

    private NodeResult<B, M> nodeResult() {
        return new NodeResult<>(this, verdict, claim, events());
    }

    private Events<B, M> events() {
        return new Events<>(this, gone);
    }
}
