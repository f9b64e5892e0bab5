package dev.plyboard.api;

import dev.plyboard.api.view.Look;
import java.lang.reflect.Constructor;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The short form of a game: one class that is both the {@link Game} and its {@link Rules}. The id and title come from
 * the class's name, and the notation from each move's {@code toString}.
 *
 * <pre>{@code
 * public class Matches extends SimpleGame<Heap, Take> {
 *     public Heap start() { return new Heap(21, Side.FIRST); }
 *     public List<Take> legalMoves(Heap heap) { ... }
 *     public Heap play(Heap heap, Take take) { ... }
 *     public Optional<Outcome> outcome(Heap heap) { ... }
 *     public View view(Heap heap) { ... }
 * }
 * }</pre>
 */
public abstract class SimpleGame<B extends Board, M extends Move> implements Game<B, M>, Rules<B, M>, Cloneable {
    /** Hands the settings to a game under construction, whose constructor takes no arguments. */
    private static final ThreadLocal<Settings> COMING = new ThreadLocal<>();

    private final List<Look> sides;
    private @Nullable Settings settings = COMING.get();
    private boolean askedForSettings;
    private @Nullable String id;
    private @Nullable Lineage lineage;

    /** A game with these sides, or with Black and White if none is given. */
    protected SimpleGame(Look... sides) {
        COMING.remove();
        this.sides = sides.length == 0 ? List.of(Look.BLACK, Look.WHITE) : List.of(sides);
    }

    @Override
    public String id() {
        String known = id;
        if (known == null) {
            known = idOf(title());
            id = known;
        }
        return known;
    }

    /** The id that goes with a title or a class's name: "nine-mens-morris" for "Nine Men's Morris". */
    public static String idOf(String name) {
        if (isOneWord(name)) {
            return name.toLowerCase(Locale.ROOT);
        }
        return Normalizer.normalize(words(name), Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\p{M}'’]", "")
                .replaceAll("[^a-z0-9]+", " ")
                .strip()
                .replace(' ', '-');
    }

    /** Such a name needs no patterns and no Unicode tables, whose loading would slow every start. */
    private static boolean isOneWord(String name) {
        for (int index = 0; index < name.length(); index++) {
            char letter = name.charAt(index);
            if (!(('a' <= letter && letter <= 'z') || (index == 0 && 'A' <= letter && letter <= 'Z'))) {
                return false;
            }
        }
        return true;
    }

    private static String words(String camelCase) {
        return isOneWord(camelCase) ? camelCase : camelCase.replaceAll("(?<=[a-z0-9])(?=[A-Z])", " ");
    }

    @Override
    public String title() {
        return words((isInFamily() ? classOf(family().get(0)) : getClass()).getSimpleName());
    }

    @Override
    public List<Look> sides() {
        return sides;
    }

    /**
     * The variants that are classes of their own, each made by {@link Variant#of}. The first is this class, which gives
     * them all its id and title; the others extend it and override what differs. A class that extends one of them and
     * is not listed is a new game, with a name of its own and that one variant.
     */
    protected List<Variant> family() {
        return List.of();
    }

    @Override
    public List<Variant> variants() {
        return isInFamily() ? family() : List.of(nearestVariant().orElse(Variant.STANDARD));
    }

    /** Of what a game inherits from another, only that which still holds; see {@link Capability.ForAnyRules}. */
    @Override
    public <C extends Capability> List<C> capabilities(Class<? super C> type) {
        return Game.super.<C>capabilities(type).stream()
                .filter(capability -> lineage().keeps(capability, type))
                .toList();
    }

    /** Whether this game overrides a rule of another that it extends, so that shortcuts made for that one may be wrong. */
    public final boolean changesARule() {
        return lineage().changesARule();
    }

    /** Whether this game overrides a method of this name in another that it extends. */
    protected final boolean overrides(String method) {
        return lineage().overrides(method);
    }

    /** The variant and options in force, which fields and the constructor may read too. */
    @Override
    public final Settings settings() {
        if (!askedForSettings) {
            askedForSettings = true;
        }
        Settings known = settings;
        if (known == null) {
            known = Settings.of(nearestVariant()
                    .filter(variants()::contains)
                    .orElseGet(() -> variants().get(0))
                    .id());
            settings = known;
        }
        return known;
    }

    @Override
    @SuppressWarnings("unchecked") // Both a new game and a clone have the boards and moves of this one.
    public Game<B, M> with(Settings chosen) {
        try {
            Class<?> type = family().stream()
                    .filter(variant -> variant.id().equals(chosen.variant()) && isInFamily())
                    .findFirst()
                    .<Class<?>>map(SimpleGame::classOf)
                    .orElse(getClass());
            Constructor<?>[] constructors = type.getDeclaredConstructors();
            for (Constructor<?> constructor : constructors) {
                if (constructor.getParameterCount() == 0 && constructor.trySetAccessible()) {
                    COMING.set(chosen);
                    SimpleGame<B, M> fresh = (SimpleGame<B, M>) constructor.newInstance();
                    if (constructors.length == 1 || type != getClass() || fresh.askedForSettings) {
                        return fresh;
                    }
                }
            }
            // This game may have been made with arguments, which only a clone keeps.
            SimpleGame<B, M> copy = (SimpleGame<B, M>) clone();
            copy.settings = chosen;
            return copy;
        } catch (ReflectiveOperationException | CloneNotSupportedException e) {
            throw e.getCause() instanceof RuntimeException own ? own : new IllegalStateException(e);
        } finally {
            COMING.remove();
        }
    }

    /** In a game that overrides another's {@code legalMoves} or {@code check}, these rules make the two agree. */
    @Override
    public final Rules<B, M> rules() {
        boolean ownList = overrides("legalMoves");
        boolean ownCheck = overrides("check");
        return ownList || ownCheck ? new ReconciledRules<>(this, ownList, ownCheck) : this;
    }

    @Override
    public final Class<?> rulesClass() {
        return getClass();
    }

    /** Moves beyond the legal ones that a subclass's more lenient {@link #check} might allow, and so make legal. */
    protected List<M> conceivableMoves(B board) {
        return List.of();
    }

    @Override
    public Notation<B, M> notation() {
        return new Notation<>() {
            @Override
            public String write(B board, M move) {
                return move.toString();
            }

            @Override
            public M read(B board, String text) {
                return named(text, legalMoves(board))
                        .or(() -> parse(board, text))
                        .or(() -> named(text, legalMoves(start())))
                        .orElseThrow(() -> new IllegalMoveException(noSuchMove(text, legalMoves(board))));
            }
        };
    }

    /** The move meant by a text that names no legal move. Override this so that {@link #check} can explain it. */
    protected Optional<M> parse(B board, String text) {
        return Optional.empty();
    }

    private Lineage lineage() {
        Lineage known = lineage;
        if (known == null) {
            known = new Lineage(getClass(), family());
            lineage = known;
        }
        return known;
    }

    private boolean isInFamily() {
        return Lineage.isIn(family(), getClass());
    }

    /** The variant that this class is, or else extends most directly. */
    private Optional<Variant> nearestVariant() {
        return family().stream()
                .filter(variant -> classOf(variant).isInstance(this))
                .reduce((one, other) -> classOf(one).isAssignableFrom(classOf(other)) ? other : one);
    }

    private static Class<?> classOf(Variant variant) {
        return variant.rules()
                .orElseThrow(() ->
                        new IllegalArgumentException("the variant " + variant.id() + " of a family needs a class"));
    }

    /** Suggests the first of the moves that begin most like the text. A game that is half written may have none. */
    private Violation noSuchMove(String text, List<M> moves) {
        return moves.stream()
                .max(Comparator.comparingInt(move ->
                        Arrays.mismatch(move.toString().toLowerCase(Locale.ROOT).toCharArray(), text.toCharArray())))
                .map(nearest ->
                        Violation.of(Violation.MALFORMED, "'{}' is not a move here; try one such as {}", text, nearest))
                .orElseGet(() -> Violation.of(Violation.MALFORMED, "'{}' is not a move here", text));
    }

    private Optional<M> named(String text, List<M> moves) {
        return moves.stream()
                .filter(move -> move.toString().equalsIgnoreCase(text))
                .findFirst();
    }
}
