package dev.plyboard.engine.tree;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.api.capability.Scoring;
import dev.plyboard.engine.text.Narrator;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One game with all its variations. It is mutable, and for one thread at a time. */
public final class GameTree<B extends Board, M extends Move> {
    /** The tag for the day of play. */
    public static final String DATE = "date";

    /** The tag for the result that a record claims, in its own words. */
    public static final String RESULT = "result";

    /** The tag for the places and scores that the main line ends with. */
    public static final String RANKING = "ranking";

    /** The tag that says whose view a record is, if it leaves out what that seat has not seen. */
    public static final String SEEN_BY = "seen-by";

    final Optional<Chance<B, M>> chance;
    final Optional<Hidden<B, M>> secrets;
    final Optional<Scoring<B>> scoring;

    private final Game<B, M> game;
    private final OptionalInt viewer;
    private final Node<B, M> root;
    private final Map<String, String> tags = new LinkedHashMap<>();

    /** A node of the main line, above which {@link Node#promote} need not look. */
    @Nullable
    Node<B, M> lastPromoted;

    /** A game from its usual start. */
    public GameTree(Game<B, M> game) {
        this(game, new Step.Remark<>(), game.rules().start(), OptionalInt.empty());
    }

    /** A game from a position that was set up. One that leaves secrets out gives a seat's view, which is not played on. */
    public GameTree(Game<B, M> game, B start) {
        this(game, new Step.SetUp<>(), start, SeenGame.viewerOf(game, start));
    }

    GameTree(Game<B, M> game, Step<M> first, B start, OptionalInt viewer) {
        this.game = game;
        this.viewer = viewer;
        chance = Chance.in(game);
        secrets = Hidden.in(game);
        scoring = game.capability(Scoring.class);
        root = new Node<>(this, null, first, start);
    }

    /** A game with secrets, of which only a board is known, as the seat to move sees it. */
    public static <B extends Board, M extends Move> GameTree<B, M> seenByMover(Game<B, M> game, B seen) {
        return new GameTree<>(
                game, new Step.SetUp<>(), seen, OptionalInt.of(game.rules().seatToMove(seen)));
    }

    /** The seat, or {@link Hidden#SPECTATOR}, whose view this is, if it is not the whole game. */
    public OptionalInt viewer() {
        return viewer;
    }

    public Game<B, M> game() {
        return game;
    }

    public Node<B, M> root() {
        return root;
    }

    /** Facts about the whole game, to read and change. A player's name is under the id of the side, as "black". */
    public Map<String, String> tags() {
        return tags;
    }

    /** Runs a change to the tree. If the main line then ends elsewhere, the result that was claimed no longer holds. */
    public void reshape(Runnable change) {
        Node<B, M> end = tags.containsKey(RESULT) || tags.containsKey(RANKING) ? root.lineEnd() : null;
        change.run();
        if (end != null && !end.equals(root.lineEnd())) {
            tags.remove(RESULT);
            tags.remove(RANKING);
        }
    }

    /** Takes a step, and makes it the main line. */
    public Node<B, M> extend(Supplier<Node<B, M>> step) {
        reshape(() -> step.get().promote());
        return Objects.requireNonNull(lastPromoted);
    }

    /** Who plays a side, by the tags, or no text. */
    public String playerOf(Side side) {
        return tags.getOrDefault(new Narrator<>(game).id(side), "");
    }

    /** One of this tree's nodes in a tree of its own, which holds the way there and nothing else: no notes, and no tags. */
    public Node<B, M> copyOfLine(Node<B, M> last) {
        Node<B, M> twin = new GameTree<>(game, root.step(), root.board(), viewer).root;
        for (Node<B, M> node : last.path()) {
            twin = node.equals(root) ? twin : twin.addUnchecked(node.step(), node.board());
        }
        return twin;
    }

    /** A copy whose main line leads to one of this tree's nodes and stops there, without the result once claimed. */
    public GameTree<B, M> endingAt(Node<B, M> last) {
        Map<Node<B, M>, Node<B, M>> twins = new HashMap<>();
        GameTree<B, M> copy = copy(node -> !node.parent().equals(Optional.of(last)), twins);
        copy.tags.remove(RESULT);
        copy.tags.remove(RANKING);
        twins.getOrDefault(last, copy.root).promote();
        return copy;
    }

    /** A copy that stops before each node that fails a test. */
    public GameTree<B, M> only(Predicate<Node<B, M>> kept) {
        return copy(kept, new HashMap<>());
    }

    private GameTree<B, M> copy(Predicate<Node<B, M>> kept, Map<Node<B, M>, Node<B, M>> twins) {
        GameTree<B, M> copy = new GameTree<>(game, root.step(), root.board(), viewer);
        copy.tags.putAll(tags);
        twins.put(root, copy.root);
        Deque<Node<B, M>> waiting = new ArrayDeque<>(List.of(root));
        while (!waiting.isEmpty()) {
            Node<B, M> original = waiting.pop();
            Node<B, M> twin = Objects.requireNonNull(twins.get(original));
            twin.setNotes(original.notes());
            original.children().stream().filter(kept).forEach(child -> {
                twins.put(child, twin.addUnchecked(child.step(), child.board()));
                waiting.push(child);
            });
        }
        return copy;
    }
}
