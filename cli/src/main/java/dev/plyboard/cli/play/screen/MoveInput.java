package dev.plyboard.cli.play.screen;

import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Presentation;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Stepwise;
import dev.plyboard.api.view.Place;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.tree.ClickedText;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Watchdog;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A move that is being made on the board, cell by cell. It only narrows down the paths that the game gives. */
final class MoveInput<B extends Board, M extends Move> {
    /** Where more empty cells than these may be played, or a larger share of them, as in Go, marking them would tell nothing. */
    private static final int MOST_MARKED = 40;

    private static final double SHARE_MARKED = 0.7;

    private final Node<B, M> node;
    private final Presentation<B, M> theme;
    private final Consumer<Supplier<M>> play;
    private final List<M> moves;
    private final Optional<Stepwise<B, M>> stepwise;
    private final boolean spellsCells;

    /** The half-made boards of a move in parts, the latest first. */
    private final Deque<B> made = new ArrayDeque<>();

    private Map<List<Cell>, B> parts;
    private List<Cell> picked = List.of();

    /** {@code play} gets each finished attempt, which throws an {@link IllegalMoveException} if it names no move. */
    MoveInput(Node<B, M> node, Presentation<B, M> theme, Consumer<Supplier<M>> play) {
        this.node = node;
        this.theme = theme;
        this.play = play;
        moves = node.allowedMoves();
        stepwise = moves.isEmpty() ? Optional.empty() : node.game().capability(Stepwise.class);
        parts = partsOn(node.board());
        spellsCells =
                moves.stream().filter(move -> !move.path().isEmpty()).limit(1).anyMatch(this::namesACell);
    }

    List<Cell> picked() {
        return picked;
    }

    /** The board with the parts that have been made, if any have. */
    Optional<Scene> halfMade() {
        return Optional.ofNullable(made.peek()).map(board -> Scene.of(theme.view(board), theme));
    }

    /** The cells that may be picked next. */
    Set<Cell> targets() {
        return pathsFrom(picked).stream()
                .filter(path -> path.size() > picked.size())
                .map(path -> path.get(picked.size()))
                .collect(Collectors.toSet());
    }

    /** The cells of those places that stand for a target. Before a pick, edges and "just about anywhere" go unmarked. */
    Set<Cell> marked(List<Place> places) {
        Set<Cell> targets = targets();
        List<Place> cells = places.stream()
                .filter(place -> !picked.isEmpty() || place.shape() != Place.Shape.EDGE)
                .toList();
        List<Place> open =
                cells.stream().filter(place -> targets.contains(place.target())).toList();
        Predicate<Place> empty = place -> place.stack().isEmpty();
        boolean anywhere = picked.isEmpty()
                && open.stream().filter(empty).count()
                        > Math.min(
                                MOST_MARKED,
                                SHARE_MARKED * cells.stream().filter(empty).count());
        return anywhere ? Set.of() : open.stream().map(Place::cell).collect(Collectors.toSet());
    }

    /** The moves that need no more cells: at first those with no path, and later those that share the one picked. */
    List<M> ready() {
        return parts.isEmpty() || (made.isEmpty() && picked.isEmpty())
                ? moves.stream().filter(move -> move.path().equals(picked)).toList()
                : List.of();
    }

    /** Whether moves are written with the names of their cells, so that knowing a name helps to type one. */
    boolean spellsCells() {
        return spellsCells;
    }

    boolean isBegun() {
        return !picked.isEmpty() || !made.isEmpty();
    }

    /** Lets go of the cells that were picked, or with none, takes the latest part back. */
    void takeBack() {
        if (picked.isEmpty() && !made.isEmpty()) {
            made.pop();
            parts = partsOn(board());
        }
        picked = List.of();
    }

    void pick(Place place) {
        Cell cell = place.target();
        List<Cell> longer = Stream.concat(picked.stream(), Stream.of(cell)).toList();
        List<List<Cell>> ending = pathsFrom(picked).stream()
                .filter(path -> !picked.isEmpty()
                        && path.size() > picked.size()
                        && path.get(path.size() - 1).equals(cell))
                .toList();
        boolean inSteps = pathsFrom(List.of()).stream().anyMatch(path -> path.size() > 1);
        boolean own = place.piece()
                .filter(piece -> piece.side().equals(node.board().toMove()))
                .isPresent();
        if (!pathsFrom(longer).isEmpty()) {
            goOn(longer);
        } else if (picked.contains(cell)) {
            picked = picked.subList(0, picked.indexOf(cell));
        } else if (ending.size() == 1) {
            goOn(ending.get(0));
        } else if (pathsFrom(List.of(cell)).stream().anyMatch(path -> path.size() > 1)
                || (own && inSteps && place.shape() != Place.Shape.EDGE)) {
            // A piece that cannot move may be picked too, so that the rules can say why it cannot go where it is sent.
            picked = List.of(cell);
        } else {
            picked = List.of();
            play.accept(() -> refused(longer));
        }
    }

    private void goOn(List<Cell> cells) {
        picked = cells;
        B next = parts.get(cells);
        if (next != null) {
            picked = List.of();
            Map<List<Cell>, B> more = partsOn(next);
            if (more.isEmpty()) {
                play.accept(() -> stepwise.orElseThrow().moveOf(node.board(), next));
            } else {
                made.push(next);
                parts = more;
            }
        } else if (targets().isEmpty() && ready().size() == 1) {
            M move = ready().get(0);
            picked = List.of();
            play.accept(() -> move);
        }
    }

    private M refused(List<Cell> cells) {
        if (parts.isEmpty()) {
            return ClickedText.read(cells.stream().map(theme.notation()::name).toList(), node, theme);
        }
        throw new IllegalMoveException(stepwise.orElseThrow()
                .checkPart(board(), cells)
                .orElse(Violation.of("illegal", "that is no part of a legal move here")));
    }

    private List<List<Cell>> pathsFrom(List<Cell> start) {
        return (parts.isEmpty() ? moves.stream().map(Move::path) : parts.keySet().stream())
                .filter(path -> path.size() >= start.size()
                        && path.subList(0, start.size()).equals(start))
                .toList();
    }

    private boolean namesACell(M move) {
        String text = theme.notation().write(node.board(), move);
        return move.path().stream().map(theme.notation()::name).anyMatch(text::contains);
    }

    private B board() {
        return made.isEmpty() ? node.board() : made.getFirst();
    }

    private Map<List<Cell>, B> partsOn(B board) {
        return stepwise.map(game -> Watchdog.USUAL.guard(node.game(), () -> game.parts(board)))
                .orElse(Map.of());
    }
}
