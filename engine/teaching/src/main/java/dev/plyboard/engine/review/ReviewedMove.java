package dev.plyboard.engine.review;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.player.Analysis.Candidate;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is known so far of one move of a game under review. Several threads fill it in, each a different field. */
final class ReviewedMove<B extends Board, M extends Move> {
    final Node<B, M> before;
    final Node<B, M> after;
    final M move;

    /** Whether a player picked this move among several. */
    final boolean isChoice;

    /** The latest look at the position before the move. */
    volatile @Nullable Candidate<M> favourite;

    /** The latest look at the move itself. */
    volatile @Nullable Candidate<M> played;

    /** The latest look at each other move that has been the favourite, with as much effort as {@link #played} had. */
    final Map<M, Candidate<M>> rivals = new ConcurrentHashMap<>();

    /** The last finished comparison, if the move has been a suspect. */
    private volatile @Nullable Judgement<B, M> confirmed;

    ReviewedMove(Node<B, M> after, Step.Play<M> play) {
        this.after = after;
        before = Analyst.turnOf(play.side(), after.parent().orElseThrow());
        move = play.move();
        isChoice = isOpen()
                && before.allowedMoves().size() > 1
                && before.check(move).isEmpty();
    }

    /** Whether there is anything to search before the move. A record may play past the end. */
    boolean isOpen() {
        return before.outcome().isEmpty() && !before.isChanceTurn();
    }

    /** The moves to compare: the played one, the favourite, and the best of the last comparison. */
    List<M> contenders() {
        return Stream.of(
                        Optional.of(move),
                        Optional.ofNullable(favourite).map(Candidate::move),
                        Optional.ofNullable(confirmed).map(last -> last.best().move()))
                .flatMap(Optional::stream)
                .distinct()
                .toList();
    }

    /** Takes the {@link #rivals} as they now stand for the truth. */
    void confirm() {
        Candidate<M> own = own();
        Candidate<M> best = contenders().stream()
                .map(contender -> rivals.getOrDefault(contender, own))
                .reduce(own, (one, other) -> other.chance() > one.chance() ? other : one);
        confirmed = new Judgement<>(before, after, own, best);
        rivals.clear();
    }

    boolean isConfirmed() {
        return confirmed != null;
    }

    /** The verdict so far. A first look calls no move bad. */
    Judgement<B, M> judgement() {
        Judgement<B, M> known = confirmed;
        if (known != null) {
            return known;
        }
        Candidate<M> own = own();
        Candidate<M> first = favourite;
        Judgement<B, M> glance = new Judgement<>(before, after, own, first == null ? own : first);
        return isChoice && !glance.best().move().equals(move) && glance.loss() > 0 && glance.verdict() == Verdict.GOOD
                ? glance
                : new Judgement<>(before, after, own, own);
    }

    private Candidate<M> own() {
        return Objects.requireNonNullElse(played, new Candidate<>(List.of(move), Double.NaN, 0));
    }
}
