package dev.plyboard.engine.search;

import static dev.plyboard.engine.search.SearchScores.CERTAIN;
import static dev.plyboard.engine.search.SearchScores.INFINITE;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Evaluation;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.search.Findings.Line;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Alpha-beta with iterative deepening, for one seat against the rest. A node of the budget is one move made. */
public final class AlphaBeta<B extends Board, M extends Move> implements Search<B, M> {
    private static final int TABLE_BITS = 19;
    private static final int NODES_BETWEEN_CHECKS = 8;

    private final Evaluation<B> evaluation;
    private final Dice dice;
    private final int threads;
    private final TranspositionTable table = new TranspositionTable(TABLE_BITS);
    private final PositionKeys keys = new PositionKeys();

    public AlphaBeta(Evaluation<B> evaluation, long seed, int threads) {
        this.evaluation = evaluation;
        dice = new Dice(seed);
        this.threads = threads;
    }

    @Override
    public Findings search(Question<B, M> question, Limit limit) {
        table.nextSearch();
        long seed = dice.nextLong();
        Findings found =
                RootMoves.onThreads(threads, limit, worker -> deepen(question, limit, new Dice(seed + worker)));
        keys.forget();
        return found;
    }

    private Findings deepen(Question<B, M> question, Limit limit, Dice order) {

        Effort effort = new Effort(limit, NODES_BETWEEN_CHECKS);
        Negamax<B> negamax = new Negamax<>(question, evaluation, table, keys, effort);
        List<ScoredLine> ranking = Arrays.stream(question.choices(question.cursor(), order))
                .mapToObj(move -> new ScoredLine(List.of(move), 0, 0))
                .toList();
        Optional<Proof> proven = Optional.empty();
        for (int depth = 1; depth < SearchScores.DEEPEST && proven.isEmpty() && !effort.isSpent(); depth++) {
            long guesses = negamax.guesses();
            List<ScoredLine> deeper = round(negamax, effort, ranking, depth, question.lines());
            // A round cut short still counts if it got through the moves that led before.
            if (deeper.size() >= Math.min(question.lines(), ranking.size())) {
                ranking = deeper.get(0).score() <= -CERTAIN ? afterTheUnrefuted(ranking, deeper) : deeper;
            }
            int best = ranking.get(0).score();
            if (best >= CERTAIN) {
                proven = Optional.of(Proof.WIN);
            } else if (effort.isSpent()) {
                break;
            } else if (best <= -CERTAIN) {
                proven = Optional.of(Proof.LOSS);
            } else if (negamax.guesses() == guesses) {
                proven = Optional.of(Proof.DRAW);
            }
        }
        // Several rivals need not play as one, so against them only a win is proved.
        return new Findings(
                ranking.stream().limit(question.lines()).map(AlphaBeta::toLine).toList(),
                proven.filter(proof ->
                        proof == Proof.WIN || question.node().game().sides().size() == 2));
    }

    /** Any move that there was no time to look at again is better than those that have just been proved lost. */
    private static List<ScoredLine> afterTheUnrefuted(List<ScoredLine> before, List<ScoredLine> lost) {
        return Stream.concat(before.stream().skip(lost.size()), lost.stream()).toList();
    }

    /** Behind the leaders, a move must first show cheaply that it beats the floor. */
    private List<ScoredLine> round(Negamax<B> negamax, Effort effort, List<ScoredLine> before, int depth, int wanted) {
        RootMoves.Scorer scorer = (place, floor) -> {
            int move = before.get(place).first();
            boolean leads = floor == -INFINITE || negamax.scoreOf(move, depth, 0, floor, floor + 1) > floor;
            return leads ? negamax.scoreOf(move, depth, 0, floor, INFINITE) : floor;
        };
        return RootMoves.round(before, wanted, effort, scorer, negamax::line);
    }

    private static Line toLine(ScoredLine line) {
        return new Line(line.moves(), SearchScores.chance(line.score(), Evaluation.LEAD_SCALE), line.nodes());
    }
}
