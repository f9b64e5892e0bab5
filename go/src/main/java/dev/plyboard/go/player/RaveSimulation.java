package dev.plyboard.go.player;

import static dev.plyboard.go.cursor.FastBoard.PASS;

import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.cursor.MoveList;
import dev.plyboard.engine.search.Limit;
import dev.plyboard.go.cursor.FastBoard;
import dev.plyboard.go.cursor.FastCount;
import dev.plyboard.go.network.Planes;
import dev.plyboard.go.playout.CarefulPlay;
import dev.plyboard.go.playout.Ownership;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** One thread's simulated games: down the tree, on to the end by {@link CarefulPlay}, and back with the result. */
final class RaveSimulation {
    /** A playout on a large board is long, so the clock is looked at within it. */
    private static final int MOVES_BETWEEN_LOOKS = 256;

    /** A position costs more to add the more points there are, so it must first be visited once for so many. */
    private static final int POINTS_PER_VISIT = 60;

    private final RootPosition start;
    private final Limit limit;
    private final AtomicLong freeBytes;
    private final FastBoard board;
    private final CarefulPlay players;
    private final Priors priors;
    private final Optional<LearnedPriors> learned;
    private final FastCount count;
    private final FirstMoves game;
    private final Ownership ownership;
    private final int visitsToGrow;
    private final List<RaveNode> nodes = new ArrayList<>();
    private final MoveList branches = new MoveList();
    private int last;
    private int earlier;

    RaveSimulation(RootPosition start, Dice dice, Limit limit, AtomicLong freeBytes) {
        this.start = start;
        this.limit = limit;
        this.freeBytes = freeBytes;
        board = start.board().copy();
        players = new CarefulPlay(board, dice);
        priors = new Priors(board, dice);
        learned = LearnedPriors.on(board, start.rules().terms(), dice);
        count = new FastCount(start.rules(), board.lattice());
        game = new FirstMoves(board.lattice());
        ownership = new Ownership(board.lattice());
        visitsToGrow = 1 + board.lattice().area() / POINTS_PER_VISIT;
    }

    /** Whether the games so far agree on who gets each point. */
    boolean findsSettled() {
        return ownership.isSettled();
    }

    /** Plays one game, which leaves the root by a branch that has been taken. */
    void run(RaveNode root, int branch) {
        // 1. Follow the most promising moves to the edge of the tree.
        descend(root, branch);
        double adjustment = start.adjustmentAt(board);

        // 2. Play on to the end. After two passes this only takes the dead stones off.
        if (board.passes() < 2 || !start.countsAsItStands()) {
            players.begin(last, earlier);
            while (!players.isOver()) {
                int mover = board.toMove();
                game.add(players.play(), mover);
                if (game.length() % MOVES_BETWEEN_LOOKS == 0 && limit.isOutOfTime()) {
                    return;
                }
            }
        }

        // 3. Count.
        ownership.tally(board.chains());
        PlayoutResult verdict = PlayoutResult.ofLead(
                count.areaLead(board.chains()) + adjustment, board.lattice().area());

        // 4. Tell each position on the way.
        game.close();
        for (int ply = nodes.size() - 1; ply >= 0; ply--) {
            game.rewindTo(ply);
            nodes.get(ply).credit(branches.get(ply), verdict, game);
        }
    }

    private void descend(RaveNode root, int first) {
        board.copyFrom(start.board());
        last = start.last();
        nodes.clear();
        branches.clear();
        game.clear();
        long recent = start.recent();
        RaveNode node = root;
        int branch = first;
        while (true) {
            nodes.add(node);
            branches.add(branch);
            earlier = last;
            last = node.move(branch);
            game.add(last, board.toMove());
            board.play(last);
            recent = Planes.remember(recent, last);
            RaveNode next = node.next(branch);
            if (next == null) {
                if ((last == PASS && board.passes() >= 2)
                        || node.visits(branch) < visitsToGrow
                        || freeBytes.get() <= 0) {
                    return;
                }
                List<Prior> sensible = priors.after(last);
                next = new RaveNode(
                        board, learned.isEmpty() ? sensible : learned.get().weigh(sensible, recent, 1, 0));
                freeBytes.addAndGet(-next.bytes());
                node.attach(branch, next);
            }
            node = next;
            branch = node.choose();
        }
    }
}
