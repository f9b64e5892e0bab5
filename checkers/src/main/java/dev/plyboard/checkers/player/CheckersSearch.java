package dev.plyboard.checkers.player;

import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.cursor.MoveList;
import dev.plyboard.checkers.player.endgame.EndgameTables;
import dev.plyboard.checkers.player.evaluation.Evaluator;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.checkers.rules.CheckersRules;
import dev.plyboard.engine.player.PlayerContext;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.search.Findings;
import dev.plyboard.engine.search.Limit;
import dev.plyboard.engine.search.Proof;
import dev.plyboard.engine.search.Question;
import dev.plyboard.engine.search.RootMoves;
import dev.plyboard.engine.search.ScoredLine;
import dev.plyboard.engine.search.Search;
import dev.plyboard.engine.search.SearchScores;
import dev.plyboard.engine.search.TranspositionTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Answers the engine's questions. A man is worth about 100 points. */
final class CheckersSearch implements Search<CheckersBoard, CheckersMove> {
    /**
     * The lead at which the odds are said to be e to one. The player's own games bear out a smaller one, but people
     * let leads slip, and a player that believed otherwise would resign too soon.
     */
    private static final double SCALE = 110;

    private static final int FEWEST_TABLE_BITS = 12;
    private static final int MOST_TABLE_BITS = 20;
    private static final long NODES_A_MILLISECOND = 4_000;
    private static final long NODES_AN_ENTRY = 4;

    private final CheckersRules rules;
    private final Supplier<Evaluator> evaluators;
    private final PlayerContext context;
    private final PlayerLevel level;
    private final Dice dice;
    private final TranspositionTable table;
    private final Optional<EndgameTables> endgames;

    /** Each thread asks for an evaluator of its own. */
    CheckersSearch(
            CheckersRules rules,
            Supplier<Evaluator> evaluators,
            Optional<EndgameTables> endgames,
            PlayerContext context) {
        this.endgames = endgames;
        this.rules = rules;
        this.evaluators = evaluators;
        this.context = context;
        level = PlayerLevel.of(context);
        dice = new Dice(context.seed());
        table = new TranspositionTable(tableBits(PlayerLevel.budget(context)));
    }

    /** A table no larger than a move will fill stays in the processor's cache. */
    private static int tableBits(Budget budget) {
        long nodes = budget.nodes().orElse(budget.millis().orElse(Budget.USUAL_MILLIS) * NODES_A_MILLISECOND);
        int bits = Long.SIZE - Long.numberOfLeadingZeros(nodes / NODES_AN_ENTRY);
        return Math.max(FEWEST_TABLE_BITS, Math.min(MOST_TABLE_BITS, bits));
    }

    @Override
    public Findings search(Question<CheckersBoard, CheckersMove> question, Limit limit) {
        CheckersBoard board = question.node().board();
        Variation root = variationFrom(board);
        List<ScoredLine> ranking = root.isInTables()
                ? new TableLookup(root, board.drawCounts().positions(), rules.repetitionsToDraw())
                        .rank(places(root, dice.nextLong()), question.lines())
                : deepen(question, root, limit);
        List<Findings.Line> lines = ranking.stream()
                .limit(question.lines())
                .map(move -> new Findings.Line(
                        codes(move, question.cursor()), SearchScores.chance(move.score(), SCALE), move.nodes()))
                .toList();
        int best = ranking.get(0).score();
        if (root.isInTables() && best == 0) {
            return new Findings(lines, Optional.of(Proof.DRAW));
        }
        Optional<Proof> proven = proven(ranking);
        return new Findings(lines, proven, proven.map(proof -> SearchScores.pliesToEnd(best)));
    }

    private List<ScoredLine> deepen(Question<CheckersBoard, CheckersMove> question, Variation root, Limit limit) {
        table.nextSearch();
        int depth = level.overlooksTheReply(dice) ? 0 : level.depth();
        long seed = dice.nextLong();
        return RootMoves.onThreads(context.threads(), limit, worker -> {
            Variation variation =
                    worker == 0 ? root : variationFrom(question.node().board());
            return new Deepening(variation, table, limit)
                    .rank(places(variation, seed + worker), question.lines(), depth);
        });
    }

    private Variation variationFrom(CheckersBoard board) {
        return new Variation(board, rules, level.blurred(evaluators.get(), context.seed()), endgames);
    }

    private static int[] places(Variation variation, long seed) {
        return Question.shuffled(IntStream.range(0, variation.countMoves()).toArray(), new Dice(seed));
    }

    /** A round that was cut short may have refuted the first move only, so a loss must hold for every move. */
    private static Optional<Proof> proven(List<ScoredLine> ranking) {
        if (ranking.get(0).score() >= SearchScores.CERTAIN) {
            return Optional.of(Proof.WIN);
        }
        return Optional.of(Proof.LOSS)
                .filter(loss -> ranking.stream().allMatch(move -> move.score() <= -SearchScores.CERTAIN));
    }

    /** The cursor lists its codes in the order of the places. */
    private static List<Integer> codes(ScoredLine move, Cursor<CheckersBoard, CheckersMove> cursor) {
        List<Integer> codes = new ArrayList<>();
        MoveList moves = new MoveList();
        for (int place : move.moves()) {
            cursor.moves(moves);
            codes.add(moves.get(place));
            cursor.play(moves.get(place));
        }
        return codes;
    }
}
