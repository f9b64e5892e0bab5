package dev.plyboard.engine.conformance;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Side;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.tree.Watchdog;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** Shortens a failing game by dropping and replacing its moves. */
public final class MoveEdits<B extends Board, M extends Move> {
    private static final int OTHER_GAMES = 2000;

    private final FailingGame<B, M> failure;
    private final Rules<B, M> rules;

    /** The turns of the shortest failing game so far. */
    private List<Turn<M>> turns = List.of();

    private record Turn<M>(Side side, M move, List<M> choices) {}

    public MoveEdits(FailingGame<B, M> failure) {
        this.failure = failure;
        rules = failure.game().rules();
    }

    /** Tries random games that are shorter, since the one that failed first may be a poor one to start from. */
    void tryOtherGames(Dice dice) {
        for (int tries = 0; tries < OTHER_GAMES && failure.length() > 0 && !failure.isSpent(); tries++) {
            tryGame((side, legal) -> Optional.of(legal.get(dice.below(legal.size()))));
        }
    }

    /** Edits until no edit helps, and says so, or until the allowance is spent. */
    public boolean reduce() {
        int before;
        do {
            before = failure.length();
            dropRuns();
        } while (failure.length() < before || dropTwo() || replaceRun());
        return !failure.isSpent();
    }

    /** Drops runs of moves, long ones first. */
    void dropRuns() {
        noteBest();
        for (int run = Integer.highestOneBit(turns.size()); run > 0; run /= 2) {
            for (int from = 0; from + run <= turns.size() && !failure.isSpent(); ) {
                from += shortens(without(turns, from, run)) ? 0 : Math.max(1, run / 2);
            }
        }
    }

    /** The idle moves of two sides need not be neighbours. */
    private boolean dropTwo() {
        for (int later = turns.size() - 1; later > 0; later--) {
            for (int earlier = later - 1; earlier >= 0 && !failure.isSpent(); earlier--) {
                if (shortens(without(without(turns, later, 1), earlier, 1))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Plays another move in place of one, or of up to two rounds of moves that may be a long way round. */
    private boolean replaceRun() {
        int longest = 2 * failure.game().sides().size();
        for (int from = 0; from < turns.size(); from++) {
            Turn<M> turn = turns.get(from);
            for (M other : turn.choices()) {
                for (int run = 1; run <= Math.min(longest, turns.size() - from) && !failure.isSpent(); run++) {
                    List<Turn<M>> edited = without(turns, from, run);
                    edited.add(from, new Turn<>(turn.side(), other, turn.choices()));
                    if (shortens(edited)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Each side plays its own moves in their order, and puts off any that is not legal yet. */
    private boolean shortens(List<Turn<M>> edited) {
        return tryGame((side, legal) -> {
            Set<M> allowed = new HashSet<>(legal);
            Optional<Turn<M>> next = edited.stream()
                    .filter(turn -> turn.side() == side && allowed.contains(turn.move()))
                    .findFirst();
            next.ifPresent(edited::remove);
            return next.map(Turn::move);
        });
    }

    /** Whether the chooser's game is shorter than the best, and fails too. */
    private boolean tryGame(BiFunction<Side, List<M>, Optional<M>> chooser) {
        int before = failure.length();
        failure.tryMoves(play(before - 1, chooser).stream().map(Turn::move).toList());
        if (failure.length() < before) {
            noteBest();
        }
        return failure.length() < before;
    }

    private void noteBest() {
        List<M> rest = new ArrayList<>(failure.moves());
        turns = play(rest.size(), (side, legal) -> Optional.of(rest.remove(0)));
    }

    /** At most so many turns by the bare rules, for as long as those and the chooser go on. */
    private List<Turn<M>> play(int most, BiFunction<Side, List<M>, Optional<M>> chooser) {
        List<Turn<M>> played = new ArrayList<>();
        try {
            B board = rules.start();
            while (played.size() < most && rules.outcome(board).isEmpty()) {
                Watchdog.beat();
                List<M> legal = rules.legalMoves(board);
                Optional<M> move = legal.isEmpty() ? Optional.empty() : chooser.apply(board.toMove(), legal);
                if (move.isEmpty()) {
                    break;
                }
                played.add(new Turn<>(board.toMove(), move.get(), legal));
                board = rules.play(board, move.get());
            }
        } catch (RuntimeException | Error e) {
            // The replay under the check will meet this too, and judge it.
        }
        return played;
    }

    private List<Turn<M>> without(List<Turn<M>> all, int from, int count) {
        List<Turn<M>> rest = new ArrayList<>(all);
        rest.subList(from, from + count).clear();
        return rest;
    }
}
