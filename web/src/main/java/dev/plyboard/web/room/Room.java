package dev.plyboard.web.room;

import com.google.common.collect.Iterables;
import com.google.common.graph.Traverser;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.engine.storage.Autosave;
import dev.plyboard.engine.storage.SavedGames;
import dev.plyboard.engine.table.Policy;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.web.position.NodeIndex;
import io.javalin.http.ForbiddenResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game or an editable record that the server keeps. It is only touched inside {@link Rooms#visit}. */
public final class Room<B extends Board, M extends Move> {
    /** The kinds of room, as they are stored. */
    public static final String GAME = "game";

    /** An editable record, which routes and pages call a review too. */
    public static final String RECORD = "review";

    static final String KIND = "kind";
    /** How the game ended, kept so that a list need not replay it. */
    static final String VERDICT = "verdict";

    private static final String DAMAGE = "damage";
    private static final String OWNER = "owner";
    private static final String CONTESTED = "contested";

    private final String id;
    private Node<B, M> current;
    private final Map<String, String> facts;
    private final Heading heading;
    private @Nullable Autosave<B, M> autosave;
    private @Nullable NodeIndex<B, M> index;
    private boolean indexOutdated;
    /** Where the main line ended at the last save. */
    private Node<B, M> formerEnd;

    private Room(String id, Node<B, M> current, Map<String, String> facts) {
        this.id = id;
        this.current = current;
        this.facts = new HashMap<>(facts);
        formerEnd = current.tree().root().lineEnd();
        heading = Heading.of(current.game());
    }

    /** A room that belongs to the holder of a ticket, and is not yet saved. */
    public static <B extends Board, M extends Move> Room<B, M> of(Ticket ticket, String kind, GameTree<B, M> tree) {
        return new Room<>(ticket.id(), tree.root().lineEnd(), Map.of(KIND, kind, OWNER, Secret.lock(ticket.token())));
    }

    static <B extends Board, M extends Move> Room<B, M> resumed(String id, Autosave<B, M> autosave) {
        Room<B, M> room = new Room<>(id, autosave.current(), autosave.facts());
        room.autosave = autosave;
        String unquoted = "the saved game is damaged, and opens at move " + room.current.ply();
        autosave.damage()
                .map(damage -> isConfidential(room.current.game()) ? unquoted : damage)
                .ifPresent(damage -> room.facts.put(DAMAGE, damage + "; the server keeps the file as it was found"));
        return room;
    }

    public String id() {
        return id;
    }

    /** Where the players, or the last edit, have come to. */
    public Node<B, M> current() {
        return current;
    }

    public void goTo(Node<B, M> node) {
        current = node;
    }

    public GameTree<B, M> tree() {
        return current.tree();
    }

    public Node<B, M> node(String nodeId) {
        return index().node(nodeId);
    }

    /** The tree's nodes by id. It is kept from one save to the next. */
    public NodeIndex<B, M> index() {
        if (index == null || indexOutdated) {
            index = new NodeIndex<>(tree(), index);
            indexOutdated = false;
        }
        return index;
    }

    void requireReadable(ReadBackCheck readBack) {
        Node<B, M> end = tree().root().lineEnd();
        readBack.require(tree(), List.of(formerEnd, end, current.lineEnd()));
        formerEnd = end;
    }

    void outdateIndex() {
        indexOutdated = true;
    }

    public Heading heading() {
        return heading;
    }

    /** Whatever else is saved with the moves, to read and change. */
    public Map<String, String> facts() {
        return facts;
    }

    /** What the players must know, if the game was once read from a damaged file. */
    public @Nullable String damage() {
        return facts.get(DAMAGE);
    }

    public boolean is(String kind) {
        return kind.equals(facts.get(KIND));
    }

    public void requireOwner(String token) {
        if (!Secret.opens(token, facts.getOrDefault(OWNER, ""))) {
            throw new ForbiddenResponse("only whoever began this may change it");
        }
    }

    /** Notes that a second person has sat down. */
    public void markContested() {
        facts.put(CONTESTED, "true");
    }

    /** Whether people are still playing each other here, so that only the host may delete the game. */
    boolean isContested() {
        return facts.containsKey(CONTESTED) && !current.isOver();
    }

    /** Whether the table would allow advice, or a copy on which to ask for it. */
    public boolean allowsHints() {
        return (facts.containsKey(CONTESTED) ? Policy.RIVALS : Policy.CASUAL).allowsHintsAt(current);
    }

    /** Whether the file of such a game holds what players must not know: secrets, or the key of its rolls. */
    static boolean isConfidential(Game<?, ?> game) {
        return Hidden.in(game).isPresent() || Chance.in(game).isPresent();
    }

    /** How many nodes a tree has, besides its root. */
    static int size(GameTree<?, ?> tree) {
        return Iterables.size(Traverser.<Node<?, ?>>forTree(Node::children).breadthFirst(tree.root())) - 1;
    }

    void saveIn(SavedGames savedGames) {
        if (current.isOver()) {
            facts.put(
                    VERDICT,
                    new Narrator<>(current.game()).announce(current.result().orElseThrow()));
        }
        autosaveIn(savedGames).save(current, facts);
    }

    Autosave<B, M> autosaveIn(SavedGames savedGames) {
        if (autosave == null) {
            autosave = savedGames.start(current, id);
        }
        return autosave;
    }
}
