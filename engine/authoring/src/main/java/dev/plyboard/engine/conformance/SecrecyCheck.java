package dev.plyboard.engine.conformance;

import static dev.plyboard.engine.conformance.Requirement.SAMPLE;
import static dev.plyboard.engine.conformance.Requirement.SECRET;
import static dev.plyboard.engine.conformance.Requirement.SPECTATOR;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Notation;
import dev.plyboard.api.cursor.Dice;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Two games that differ only in a move that a viewer did not see are the same to that viewer. Beside the game, a few
 * such other games are played on for each viewer, with the same later moves. Right after the unseen move nothing may
 * differ. Later the rules may tell the secret, as a shot or a challenge does, and then a person must be shown that: a
 * difference that only a program could find is a leak.
 */
final class SecrecyCheck<B extends Board, M extends Move> implements Check<B, M> {
    private static final int MOVES_TRIED = 24;
    private static final int MOVES_COMPARED = 2;
    private static final int GAMES_KEPT = 3;

    /** Enough for a sample that favours likely secrets to come up with an unlikely one. */
    private static final int MOST_SAMPLES = 5000;

    private final TypedMoves<B, M> typed = new TypedMoves<>();
    private final Map<Integer, List<OtherGame<B>>> otherGames = new HashMap<>();
    private @Nullable ObservedBoard<B, M> last;
    private @Nullable M lastMove;

    /** Where another game has come to, and what parted it from this one: "move 1 is a2 and not a1". */
    private record OtherGame<B>(B board, String parting) {}

    @Override
    public void examine(ObservedBoard<B, M> now) {
        List<Viewpoint<B, M>> viewers = Viewpoint.allAt(now);
        List<String> texts = viewers.isEmpty() ? List.of() : typed.at(now);
        if (last != null && lastMove != null) {
            for (Viewpoint<B, M> viewer : viewers) {
                viewer.looking(new Comparison(viewer, last, lastMove, now, texts)::run);
            }
        }
        last = now;
    }

    @Override
    public void follow(M move) {
        lastMove = move;
    }

    /** One move of the game, as one viewer sees it. */
    private final class Comparison {
        private final Viewpoint<B, M> viewer;
        private final ObservedBoard<B, M> before;
        private final M move;
        private final ObservedBoard<B, M> now;
        private final List<String> texts;
        private final List<OtherGame<B>> others;
        private @Nullable Observation real;

        Comparison(
                Viewpoint<B, M> viewer,
                ObservedBoard<B, M> before,
                M move,
                ObservedBoard<B, M> now,
                List<String> texts) {
            this.viewer = viewer;
            this.before = before;
            this.move = move;
            this.now = now;
            this.texts = texts;
            others = otherGames.computeIfAbsent(viewer.seat(), seat -> new ArrayList<>());
        }

        void run() {
            boolean wasInDoubt = !others.isEmpty();
            List<OtherGame<B>> followed =
                    others.stream().flatMap(other -> follow(other).stream()).toList();
            others.clear();
            others.addAll(followed);
            if (viewer.chooses(before.board())) {
                return;
            }
            B seen = viewer.seen(before.board());
            Notation<B, M> notation = now.game().notation();
            Function<M, String> text = any -> notation.write(seen, viewer.seen(before.board(), any));
            String realText = text.apply(move);
            Map<Boolean, List<M>> byLikeness = before.sample(before.moves(), MOVES_TRIED).stream()
                    .filter(other -> !other.equals(move))
                    .collect(
                            Collectors.partitioningBy(other -> text.apply(other).equals(realText)));
            few(byLikeness.getOrDefault(true, List.of())).forEach(this::compareAlike);
            if (!wasInDoubt && viewer.seat() != now.rules().seatToMove(before.board())) {
                few(byLikeness.getOrDefault(false, List.of())).forEach(this::compareUnlike);
            }
        }

        /** The other game after the same move, if the viewer still cannot tell it from this one. */
        private Optional<OtherGame<B>> follow(OtherGame<B> other) {
            if (!now.rules().legalMoves(other.board).contains(move)) {
                return Optional.empty();
            }
            B next = now.rules().play(other.board, move);
            if (next.equals(now.board()) || isOver(next)) {
                return Optional.empty();
            }
            if (viewer.isDueAt(now)
                    || !looksAlike(next)
                    || !viewer.seen(other.board, move).equals(viewer.seen(before.board(), move))) {
                Observation observed = Observation.after(viewer, other.board, move, texts);
                if (!observed.shown().equals(real().shown())) {
                    return Optional.empty();
                }
                requireSame(observed, other.parting);
            }
            return Optional.of(new OtherGame<>(next, other.parting));
        }

        private void compareAlike(M other) {
            Viewpoint<B, M> spectator = viewer.spectator();
            now.require(
                    SPECTATOR,
                    spectator.text(before.board(), other).equals(spectator.text(before.board(), move)),
                    "a spectator can tell {} from {}, though {} cannot",
                    before.text(move),
                    before.text(other),
                    viewer);
            B next = before.after(other);
            if (isOver(next)) {
                return;
            }
            String parting = "move " + now.ply() + " is " + before.text(other) + " and not " + before.text(move);
            requireSame(Observation.after(viewer, before.board(), other, texts), parting);
            if (!next.equals(now.board())) {
                now.require(
                        SAMPLE,
                        samplesOf(now.board(), MOST_SAMPLES).anyMatch(Predicate.not(real().sample()::equals)),
                        "every sample for {} is the same board, though it cannot tell if {}",
                        viewer,
                        parting);
                if (others.size() == GAMES_KEPT) {
                    others.remove(now.dice().below(GAMES_KEPT));
                }
                others.add(new OtherGame<>(next, parting));
            }
        }

        /** One who knew the whole board and sees the move knows the next board too, whatever seenBy takes out of it. */
        private void compareUnlike(M other) {
            B next = before.after(other);
            if (!next.equals(now.board())
                    && !isOver(next)
                    && looksAlike(next)
                    && samplesOf(before.board(), MOVES_TRIED).allMatch(before.board()::equals)) {
                throw now.fault(
                        SECRET,
                        "the board hides from {} whether {} or {} was played, but the move tells: it is seen as '{}'",
                        viewer,
                        before.text(move),
                        before.text(other),
                        viewer.text(before.board(), move));
            }
        }

        private void requireSame(Observation other, String parting) {
            real().differenceFrom(other).ifPresent(difference -> {
                throw now.fault(
                        SECRET, "{} can tell an unseen move: if {}, it gets another {}", viewer, parting, difference);
            });
            now.require(
                    SAMPLE,
                    real().sample().equals(other.sample()),
                    "sample gave two boards for the same seen board and random numbers, so it draws on something else");
        }

        private Observation real() {
            if (real == null) {
                real = Observation.after(viewer, before.board(), move, texts);
            }
            return real;
        }

        private Stream<B> samplesOf(B board, int most) {
            B seen = viewer.seen(board);
            Dice dice = now.dice();
            return Stream.generate(() -> viewer.sample(seen, dice)).limit(most);
        }

        private List<M> few(List<M> moves) {
            return moves.subList(0, Math.min(moves.size(), now.thorough() ? MOVES_TRIED : MOVES_COMPARED));
        }

        private boolean looksAlike(B board) {
            return viewer.seen(board).equals(viewer.seen(now.board()));
        }

        private boolean isOver(B board) {
            return now.rules().outcome(board).isPresent();
        }
    }
}
