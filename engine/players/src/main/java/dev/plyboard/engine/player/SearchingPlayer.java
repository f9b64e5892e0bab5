package dev.plyboard.engine.player;

import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Scoring;
import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.api.cursor.MoveList;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.player.Analysis.Candidate;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.search.Findings;
import dev.plyboard.engine.search.Findings.Line;
import dev.plyboard.engine.search.Limit;
import dev.plyboard.engine.search.Proof;
import dev.plyboard.engine.search.Question;
import dev.plyboard.engine.search.Search;
import dev.plyboard.engine.tree.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes a player of a {@link Search}: it keeps the time, passes when play is done, and resigns a hopeless game. */
public final class SearchingPlayer<B extends Board, M extends Move> implements Player<B, M> {
    private static final double HOPELESS = 0.02;

    /** One bad verdict may be a blind spot, and a weak opponent may yet miss the win. */
    private static final int HOPELESS_TURNS = 3;

    /** With less than this left after it, a set-up is not worth beginning. */
    private static final int MILLIS_AFTER_SET_UP = 100;

    private final Search<B, M> search;
    private final Budget budget;
    private final long setUpMillis;
    private final RandomPlayer<B, M> reflex;
    private volatile @Nullable Limit running;
    private volatile boolean closed;
    private int hopelessTurns;
    private int lastPly;

    public SearchingPlayer(Search<B, M> search, Budget budget, long seed) {
        this(search, budget, seed, 0);
    }

    /** For a search whose set-up takes so long and cannot be hurried. That time is kept back from the clock. */
    public SearchingPlayer(Search<B, M> search, Budget budget, long seed, long setUpMillis) {
        this.setUpMillis = setUpMillis;
        this.search = search;
        this.budget = budget;
        reflex = new RandomPlayer<>(seed);
    }

    /**
     * Thinks about a position for nothing. A first move loads classes and fills tables, which takes longer than a low
     * clock allows, so whoever makes a player calls this before any clock runs.
     */
    public static <B extends Board, M extends Move> void warmUp(Search<B, M> search, Node<B, M> node, Budget brief) {
        if (node.outcome().isEmpty()) {
            SearchingPlayer<B, M> player = new SearchingPlayer<>(search, brief, 0);
            player.think(node, Optional.of(Clock.read("1ms")));
            player.think(node, Optional.of(Clock.read("60m")));
        }
    }

    @Override
    public Analysis<M> think(Node<B, M> node, Optional<Clock> wholeClock) {
        Optional<Clock> clock = wholeClock.map(this::lessSetUp);
        if (clock.isPresent() && isTooLow(clock.get())) {
            return reflex.think(node, clock);
        }
        long asked = System.nanoTime();
        List<M> moves = node.legalMoves();
        // A forced move gets just a glance, so that a graph of the chances has no gap.
        Budget allowed = moves.size() == 1 ? budget.glance() : budget;
        Analysis<M> analysis = consider(node, clock, allowed.since(asked, clock, moves.size()), 1);
        return new Analysis<>(
                analysis.candidates(), analysis.nodes(), analysis.proven(), analysis.plies(), givesUp(node, analysis));
    }

    @Override
    public Analysis<M> analyse(Node<B, M> node, int candidates) {
        return consider(node, Optional.empty(), budget.start(Optional.empty(), 0), candidates);
    }

    /** Every other move is barred. A search that chooses one of those all the same is asked about them all. */
    @Override
    public Optional<Candidate<M>> weigh(Node<B, M> node, M move) {
        Cursor<B, M> cursor = new Question<>(node, Set.of(), 1).cursor();
        MoveList moves = new MoveList();
        cursor.moves(moves);
        Set<Integer> others = Arrays.stream(moves.toArray())
                .filter(code -> !cursor.move(code).equals(move))
                .boxed()
                .collect(Collectors.toSet());
        if (others.size() == moves.size()) {
            return Optional.empty();
        }
        Findings findings = search.search(new Question<>(node, others, 1), run(budget.start(Optional.empty(), 0)));
        return Optional.of(decode(findings.lines().get(0), cursor))
                .filter(found -> found.move().equals(move))
                .or(() -> Player.super.weigh(node, move));
    }

    @Override
    public Optional<Set<Cell>> deadPieces(Node<B, M> node) {
        return node.estimate().map(Scoring.Proposal::dead);
    }

    @Override
    public boolean mayHang() {
        return false;
    }

    @Override
    public void close() {
        closed = true;
        Optional.ofNullable(running).ifPresent(Limit::stop);
    }

    private Clock lessSetUp(Clock clock) {
        return clock.periods() > 0
                ? new Clock(clock.main(), clock.increment(), clock.periods(), Math.max(1, clock.period() - setUpMillis))
                : new Clock(Math.max(1, clock.main() - setUpMillis), clock.increment(), 0, 0);
    }

    private boolean isTooLow(Clock clock) {
        return Budget.leavesNoTime(clock) || (setUpMillis > 0 && clock.untilFlag() < MILLIS_AFTER_SET_UP);
    }

    private Limit run(Limit limit) {
        running = limit;
        if (closed) {
            limit.stop();
        }
        return limit;
    }

    private Analysis<M> consider(Node<B, M> node, Optional<Clock> clock, Limit limit, int wanted) {
        run(limit);
        Cursor<B, M> cursor = new Question<>(node, Set.of(), wanted).cursor();
        Optional<PassDecision<B, M>> passing = PassDecision.at(
                node, cursor, clock, () -> reflex.think(node, clock).best());
        Set<Integer> barred = passing.map(PassDecision::barred).orElse(Set.of());
        Findings findings = search.search(new Question<>(node, barred, wanted), limit);
        List<Line> lines = passing.map(rule -> rule.reorder(findings)).orElse(findings.lines());
        List<Candidate<M>> candidates =
                lines.stream().limit(wanted).map(line -> decode(line, cursor)).toList();
        Optional<Proof> proven = findings.proven().filter(proof -> proof == Proof.WIN || barred.isEmpty());
        return new Analysis<>(candidates, limit.nodes(), proven, proven.flatMap(proof -> findings.plies()), false);
    }

    private Candidate<M> decode(Line line, Cursor<B, M> cursor) {
        List<M> moves = new ArrayList<>();
        for (int code : line.codes()) {
            moves.add(cursor.move(code));
            cursor.play(code);
        }
        moves.forEach(move -> cursor.undo());
        return new Candidate<>(moves, line.chance(), line.nodes());
    }

    private boolean givesUp(Node<B, M> node, Analysis<M> analysis) {
        boolean hopeless = analysis.candidates().get(0).chance() < HOPELESS;
        hopelessTurns = !hopeless ? 0 : node.ply() > lastPly ? hopelessTurns + 1 : 1;
        lastPly = node.ply();
        // Among more than two, a resignation would spoil the game for the others.
        return hopelessTurns >= HOPELESS_TURNS && node.game().sides().size() == 2;
    }
}
