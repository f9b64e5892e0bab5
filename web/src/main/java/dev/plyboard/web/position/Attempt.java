package dev.plyboard.web.position;

import com.google.common.net.UrlEscapers;
import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Notation;
import dev.plyboard.api.Violation;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.textbook.CheckedMove;
import dev.plyboard.engine.tree.ClickedText;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Watchdog;
import dev.plyboard.web.http.RefusedMove;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A move that somebody tries: its text, or the names of the cells that were clicked. */
public record Attempt(@Nullable String move, @Nullable List<String> path) {
    /** The legal move that is meant, or a {@link RefusedMove} with the rule's sentence and cells. */
    public <B extends Board, M extends Move> M legalAt(Node<B, M> node) {
        CheckedMove<B, M> verdict = checkedAt(node);
        if (!verdict.isLegal()) {
            throw refusal(verdict.violation().orElseThrow(), node);
        }
        return verdict.move().orElseThrow();
    }

    static <B extends Board, M extends Move> RefusedMove refusal(Violation violation, Node<B, M> node) {
        return new RefusedMove(
                new Narrator<>(node.game()).message(node.board(), violation),
                violation.rule(),
                violation.cells().stream().map(node.game().notation()::name).toList(),
                addressOf(violation, node.game()));
    }

    /** The page of the rule book that has the broken rule. */
    public static String addressOf(Violation violation, Game<?, ?> game) {
        return "/rules/" + game.id() + "/"
                + UrlEscapers.urlPathSegmentEscaper().escape(game.settings().variant()) + "#"
                + UrlEscapers.urlFragmentEscaper().escape(violation.rule());
    }

    /** The same, once the rules have shown that they can play it. */
    public <B extends Board, M extends Move> M playableAt(Node<B, M> node, Watchdog watchdog) {
        return watchdog.guard(node.game(), () -> {
            M meant = legalAt(node);
            node.tryOut(meant);
            return meant;
        });
    }

    /** What the rules say to the attempt. Play, explanations and lessons all take this one reading of it. */
    public <B extends Board, M extends Move> CheckedMove<B, M> checkedAt(Node<B, M> node) {
        String given = path == null ? Objects.requireNonNullElse(move, "") : String.join("-", path);
        try {
            M meant = read(node);
            String text = move != null ? move : node.write(meant);
            return new CheckedMove<>(node, node.game(), text, Optional.of(meant), node.check(meant));
        } catch (IllegalMoveException unread) {
            return new CheckedMove<>(node, node.game(), given, Optional.empty(), Optional.of(unread.violation()));
        }
    }

    private <B extends Board, M extends Move> M read(Node<B, M> node) {
        Notation<B, M> notation = node.game().notation();
        if (move != null && path == null) {
            return node.read(move, notation);
        } else if (move != null || path == null || path.isEmpty()) {
            throw new BadInputException("give either the 'move' as text, or the 'path' of cells");
        }
        List<String> clicks = path;
        List<M> matching = node.legalMoves().stream()
                .filter(legal -> PositionJson.pathOf(legal, notation).equals(clicks))
                .toList();
        if (matching.size() > 1) {
            throw new IllegalMoveException(Violation.of("ambiguous", "those cells could mean any of {}", matching));
        }
        return matching.isEmpty() ? ClickedText.read(clicks, node, node.game()) : matching.get(0);
    }
}
