package dev.plyboard.engine.record.format;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** One record taken as one game under its settings. A format fills it in when reading, and is handed one to write. */
public final class Transcript<B extends Board, M extends Move> {
    /** Reads the moves of a format whose text may be ambiguous. */
    public interface Moves<B extends Board, M extends Move> {
        /** One move, legal or not; or several legal ones; or an {@link IllegalMoveException}. */
        List<M> readings(B board, String text);
    }

    private final Game<B, M> game;
    private final Entry root;
    private final Warnings warnings;
    private Map<String, String> tags = new LinkedHashMap<>();
    private Moves<B, M> moves;
    private Evidence evidence = Evidence.STATED;
    private boolean caseMatters;
    private boolean guessesGame;
    private boolean guessesVariant;
    private boolean mayEndOnAFoul;
    private Optional<Fault> fault = Optional.empty();
    private Optional<Node<?, ?>> ending = Optional.empty();

    /** A transcript whose root holds a set-up or nothing. */
    public Transcript(Game<B, M> game, Entry root) {
        this(game, root, new Warnings());
    }

    /** The same, with the warnings that parsing has given. */
    public Transcript(Game<B, M> game, Entry root, Warnings warnings) {
        this.warnings = warnings;
        this.game = game;
        this.root = root;
        moves = (board, text) -> List.of(game.notation().read(board, text));
    }

    /** The same record under other settings of the same board. The two share their entries, tags and warnings. */
    public <C extends Board, N extends Move> Transcript<C, N> under(Game<C, N> other) {
        Transcript<C, N> twin = new Transcript<>(other, root, warnings);
        twin.tags = tags;
        twin.fault = fault;
        twin.mayEndOnAFoul = mayEndOnAFoul;
        twin.rate(evidence, guessesGame, guessesVariant);
        return twin;
    }

    /** Lets the writer state the result that a tree's main line has reached. */
    public Transcript<B, M> withResultOf(GameTree<?, ?> tree) {
        Node<?, ?> end = tree.root().lineEnd();
        ending = end.outcome().isPresent() && !end.awaitsAgreement() ? Optional.of(end) : Optional.empty();
        return this;
    }

    /** The node at which the game has ended, for a writer to state the result. */
    public Optional<Node<?, ?>> ending() {
        return ending;
    }

    /**
     * A copy of the tags with the result of the {@link #ending} in a format's words. What a record claims stands, since
     * it may know more than the board, unless the players have since ended the game in another way.
     */
    public Map<String, String> tagsWithResult(Function<Node<?, ?>, String> result) {
        Map<String, String> all = new LinkedHashMap<>(tags);
        ending.filter(end ->
                        !tags.containsKey(GameTree.RESULT) || !end.outcome().equals(outcomeOnBoard(end)))
                .ifPresent(end -> all.put(GameTree.RESULT, result.apply(end)));
        return all;
    }

    private static <B extends Board> Optional<Outcome> outcomeOnBoard(Node<B, ?> node) {
        return node.game().rules().outcome(node.board());
    }

    public Game<B, M> game() {
        return game;
    }

    public Entry root() {
        return root;
    }

    /** The tags of {@link GameTree#tags()}, to read and change. */
    public Map<String, String> tags() {
        return tags;
    }

    public Warnings warnings() {
        return warnings;
    }

    /** What a move's text may mean; see {@link Moves#readings}. */
    public List<M> readings(B board, String text) {
        return moves.readings(board, caseMatters ? text : Spelling.normalise(text));
    }

    /** Hands the reader of moves each text as it was written, where it would otherwise be in small letters. */
    public void keepCase() {
        caseMatters = true;
    }

    public void readMovesWith(Moves<B, M> reader) {
        moves = reader;
    }

    /** Refuses the moves that a format has a better word against than the game's notation, which reads the rest. */
    public Transcript<B, M> refusing(Function<String, Optional<Violation>> fault) {
        moves = (board, text) -> {
            fault.apply(text).ifPresent(violation -> {
                throw new IllegalMoveException(violation);
            });
            return List.of(game.notation().read(board, text));
        };
        return this;
    }

    public Evidence evidence() {
        return evidence;
    }

    /** Says how sure the format is of this reading, and what it had to guess. */
    public void rate(Evidence strength, boolean gameIsGuessed, boolean variantIsGuessed) {
        evidence = strength;
        guessesGame = gameIsGuessed;
        guessesVariant = variantIsGuessed;
    }

    public boolean guessesGame() {
        return guessesGame;
    }

    public boolean guessesVariant() {
        return guessesVariant;
    }

    /** Lets a last move that is a foul lose the game, though the record states no result. */
    public void mayEndOnAFoul() {
        mayEndOnAFoul = true;
    }

    /** Whether the record bears out that a side won by its opponent's foul. Otherwise the foul is an illegal move. */
    public boolean allowsWinByFoul(Side winner) {
        return statesWinOf(winner) || (mayEndOnAFoul && List.of("", "?").contains(result()));
    }

    /** Whether the result begins with a side's initial, as "W+R" and "White" do. */
    public boolean statesWinOf(Side side) {
        return result().regionMatches(true, 0, new Narrator<>(game).id(side), 0, 1);
    }

    private String result() {
        return tags.getOrDefault(GameTree.RESULT, "").strip();
    }

    /** Why the text could be read no further than the entries go. */
    public Optional<Fault> fault() {
        return fault;
    }

    public void stopAt(Fault found) {
        fault = fault.or(() -> Optional.of(found));
    }
}
