package dev.plyboard.engine.player;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Pass;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.RandomPlay;
import dev.plyboard.api.capability.Scoring;
import dev.plyboard.api.capability.Scoring.Proposal;
import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.api.cursor.MoveList;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.search.Findings;
import dev.plyboard.engine.search.Findings.Line;
import dev.plyboard.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * When to pass, in a game that ends with an agreed count. A search cannot tell: it counts every piece as alive, and
 * once the game is decided all moves look alike to it.
 */
final class PassDecision<B extends Board, M extends Move> {
    private static final double DECIDED = 0.9;

    /** Estimating what is dead cannot be hurried, so it is left out on a clock with less than this. */
    private static final long MILLIS_TO_ESTIMATE = 5_000;

    private final Node<B, M> node;
    private final Scoring<B> scoring;
    private final Cursor<B, M> cursor;
    private final int pass;
    private final B afterPass;
    private final BooleanSupplier hasTime;
    private final boolean trustsEstimate;
    private final boolean nothingLeft;
    private final boolean endsPlay;
    private final boolean winsAsItStands;
    private final boolean winsByAgreement;

    private PassDecision(
            Node<B, M> node, Cursor<B, M> cursor, int pass, BooleanSupplier hasTime, Supplier<M> randomMove) {
        this.node = node;
        this.cursor = cursor;
        this.pass = pass;
        this.hasTime = hasTime;
        scoring = node.game().<Scoring<B>>capability(Scoring.class).orElseThrow();
        nothingLeft = node.game().capability(RandomPlay.class).isPresent() && randomMove.get() == Pass.PASS;
        Rules<B, M> rules = node.game().rules();
        afterPass = rules.play(node.board(), cursor.move(pass));
        // Once play has been resumed, the players disagree, and what is dead must be taken off the board.
        trustsEstimate = hasTime.getAsBoolean() && !node.wasResumed();
        endsPlay = scoring.awaitsAgreement(afterPass);
        winsAsItStands = endsPlay && rules.outcome(afterPass).filter(this::wins).isPresent();
        winsByAgreement = (endsPlay && trustsEstimate) ? wins(estimate(afterPass)) : winsAsItStands;
    }

    /**
     * The question of passing, if it arises here.
     *
     * @param randomMove the game's kind of random move, which is a pass only when nothing useful is left
     */
    static <B extends Board, M extends Move> Optional<PassDecision<B, M>> at(
            Node<B, M> node, Cursor<B, M> cursor, Optional<Clock> clock, Supplier<M> randomMove) {
        if (node.game().capability(Scoring.class).isEmpty()) {
            return Optional.empty();
        }
        MoveList moves = new MoveList();
        cursor.moves(moves);
        long asked = System.nanoTime();
        // This is asked again after the search, which may have used nearly all of a period of byo-yomi.
        BooleanSupplier hasTime = () -> clock.isEmpty()
                || clock.get().untilFlag() - NANOSECONDS.toMillis(System.nanoTime() - asked) >= MILLIS_TO_ESTIMATE;
        for (int i = moves.size() - 1; i >= 0 && moves.size() > 1; i--) {
            if (cursor.move(moves.get(i)) == Pass.PASS) {
                return Optional.of(new PassDecision<>(node, cursor, moves.get(i), hasTime, randomMove));
            }
        }
        return Optional.empty();
    }

    /** The search must not take for a win a pass that wins only while dead pieces count. */
    Set<Integer> barred() {
        return winsAsItStands && !winsByAgreement ? Set.of(pass) : Set.of();
    }

    /** The lines, with the pass first if the time for it has come, and otherwise not first. */
    List<Line> reorder(Findings findings) {
        List<Line> lines = new ArrayList<>(findings.lines());
        Optional<Line> searched =
                lines.stream().filter(line -> line.codes().get(0) == pass).findFirst();
        boolean leads = searched.isPresent() && searched.get().equals(lines.get(0));
        searched.ifPresent(lines::remove);
        if (lines.isEmpty() || (findings.proven().isPresent() && barred().isEmpty() && !nothingLeft)) {
            return findings.lines();
        }
        Line rival = lines.get(0);
        if (nothingLeft || (endsPlay ? acceptsCount(searched, rival) : offersCount(searched, leads, rival))) {
            lines.add(0, searched.filter(line -> !endsPlay).orElse(new Line(List.of(pass), rival.chance(), 0)));
        }
        return lines;
    }

    /** The opponent has passed. The game may end if the count says what playing on would. */
    private boolean acceptsCount(Optional<Line> searched, Line rival) {
        // Where a needless move costs a point, the pass may be the only move that wins.
        double best = Math.max(rival.chance(), searched.map(Line::chance).orElse(0.0));
        return winsByAgreement ? winsAsItStands || best >= DECIDED : rival.chance() <= 1 - DECIDED;
    }

    /** Passing first is right if every move does harm, or if the game is won and the best move gains nothing. */
    private boolean offersCount(Optional<Line> searched, boolean leads, Line rival) {
        double chance = searched.map(Line::chance).orElse(0.0);
        if (leads && chance >= DECIDED && rival.chance() < 0.5) {
            return true;
        } else if (!trustsEstimate || !hasTime.getAsBoolean() || chance < DECIDED || chance < rival.chance() - 0.02) {
            return false;
        }
        Proposal count = scoring.propose(afterPass);
        Outcome now = count.outcome();
        B played =
                node.game().rules().play(node.board(), cursor.move(rival.codes().get(0)));
        if (!wins(now)) {
            return false;
        }
        Outcome answered = estimate(played);
        return lead(answered) <= lead(now) && !(isInvaded(count) && wins(answered));
    }

    /**
     * Whether the opponent has just added a dead piece. Each looks harmless, but enough of them come to life. Where an
     * answer costs a point, it only gives back the prisoner that the opponent has made a gift of.
     */
    private boolean isInvaded(Proposal count) {
        return node.beforeRemarks().step().asMove().stream()
                .flatMap(move -> move.path().stream())
                .anyMatch(count.dead()::contains);
    }

    private Outcome estimate(B board) {
        return scoring.propose(board).outcome();
    }

    private boolean wins(Outcome outcome) {
        return outcome.winner().equals(Optional.of(node.board().toMove()));
    }

    private double lead(Outcome outcome) {
        Side own = node.board().toMove();
        double lead = 0;
        for (int side = 0; side < outcome.scores().size(); side++) {
            lead += (side == own.index() ? 1 : -1) * outcome.scores().get(side);
        }
        return lead;
    }
}
