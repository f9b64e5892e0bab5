package dev.plyboard.gomoku.player;

import static dev.plyboard.gomoku.player.Lookahead.PLY;
import static dev.plyboard.gomoku.player.Scores.INFINITE;

import dev.plyboard.engine.search.Effort;
import dev.plyboard.gomoku.player.ThreatSearch.Means;
import dev.plyboard.gomoku.player.ThreatSearch.Win;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thread's work on a position: a look for a forced win, then ever deeper rounds of {@link Lookahead}. */
final class Deepening {
    /** Enough to give a score to a move that needs no choosing. */
    private static final int SHALLOW = 5 * PLY;

    /** So many threats, an open four and the five make nine plies. */
    private static final int SHORT_WIN = 3;

    private static final double SHARE_OF_SHORT_WINS = 0.5;
    private static final double SHARE_OF_LONG_WINS = 0.1;

    private final PatternBoard board;
    private final ExpectedPlay expected;
    private final Effort effort;
    private final ThreatSearch threatSearch;
    private final Lookahead lookahead;

    Deepening(PatternBoard board, Memory memory, Effort effort) {
        this.board = board;
        expected = new ExpectedPlay(board, memory.scores());
        this.effort = effort;
        threatSearch = new ThreatSearch(board, memory.failures(), effort);
        lookahead = new Lookahead(board, threatSearch, memory.scores(), effort);
    }

    /** The moves, best first. Only the wanted few have true scores; the others are no better than theirs. */
    List<Rated> rank(List<Integer> cells, int wanted) {
        // 1. A win by threats needs no more thought.
        Win win = forcedWin();
        effort.allow(1);
        if (win != null) {
            List<Integer> others =
                    cells.stream().filter(cell -> cell != win.cell()).toList();
            return headedBy(win, wanted == 1 ? List.of() : deepen(others, wanted - 1, SHALLOW));
        }

        // 2. Otherwise search in full. A win that this only presumes may be proved in the time that is left.
        List<Rated> ranking = deepen(cells, wanted, Lookahead.DEEPEST);
        int score = ranking.get(0).score();
        Win proof = Scores.isWin(score) && !Scores.isProved(score)
                ? threatSearch.find(Means.ANY_THREAT, ThreatSearch.DEEPEST)
                : null;
        return proof == null ? ranking : headedBy(proof, ranking);
    }

    private List<Rated> headedBy(Win win, List<Rated> ranking) {
        long nodes = effort.nodes() - ranking.stream().mapToLong(Rated::nodes).sum();
        Rated winner = new Rated(expected.after(win.cells()), Scores.WIN - win.plies(), nodes);
        return Stream.concat(Stream.of(winner), ranking.stream().filter(move -> move.cell() != win.cell()))
                .toList();
    }

    /** The same without the look for a forced win, and to a greatest depth. */
    List<Rated> deepen(List<Integer> cells, int wanted, int deepest) {
        List<Rated> ranking = cells.stream()
                .map(cell -> new Rated(List.of(cell), board.score(), 0))
                .toList();
        for (int depth = 0; depth <= deepest && !ranking.isEmpty() && !effort.isSpent(); depth += PLY) {
            ranking = round(ranking, wanted, depth);
            int score = ranking.get(0).score();
            boolean noChoice = wanted == 1 && (ranking.size() == 1 || isProvedLoss(ranking.get(1)));
            if (Scores.isProved(score) || Scores.isWin(score) || (noChoice && depth >= SHALLOW)) {
                break;
            }
        }
        return ranking;
    }

    private @Nullable Win forcedWin() {
        effort.allow(SHARE_OF_SHORT_WINS);
        Win win = threatSearch.find(Means.FOURS, ThreatSearch.DEEPEST);
        win = win != null ? win : threatSearch.find(Means.THREES_AND_FOURS, SHORT_WIN);
        if (win != null) {
            return win;
        }
        effort.allow(SHARE_OF_LONG_WINS);
        Win longWin = threatSearch.find(Means.THREES_AND_FOURS, ThreatSearch.DEEPEST);
        // With a win in hand, there is time to look for a quiet move that wins sooner.
        effort.allow(SHARE_OF_SHORT_WINS);
        Win shorter = longWin == null ? null : threatSearch.find(Means.ANY_THREAT, SHORT_WIN);
        return shorter != null ? shorter : longWin;
    }

    /** Searches each move once more. If that is cut short, the moves that it got through still count. */
    private List<Rated> round(List<Rated> before, int wanted, int depth) {
        List<Rated> leaders = new ArrayList<>();
        List<Rated> others = new ArrayList<>();
        int done = 0;
        for (; done < before.size(); done++) {
            Rated old = before.get(done);
            long nodes = effort.nodes();
            boolean first = leaders.size() < wanted;
            int floor = first ? -INFINITE : leaders.get(wanted - 1).score();
            int reduction = Lookahead.reduction(depth, done) / 2;
            int score = Scores.isProved(old.score())
                    ? old.score()
                    : lookahead.scoreOf(old.cell(), depth, reduction, 0, floor, INFINITE, first);
            if (effort.isSpent()) {
                break;
            }
            List<Integer> cells = score > floor ? expected.after(List.of(old.cell())) : List.of(old.cell());
            (score > floor ? leaders : others).add(new Rated(cells, score, old.nodes() + effort.nodes() - nodes));
            leaders.sort(Comparator.comparingInt(Rated::score).reversed());
        }
        if (done < Math.min(wanted, before.size())) {
            return before;
        }
        leaders.addAll(others);
        leaders.addAll(before.subList(done, before.size()));
        // Moves that are known to lose go behind all that may not, tried or untried.
        leaders.sort(Comparator.comparing(Deepening::isProvedLoss));
        return leaders;
    }

    private static boolean isProvedLoss(Rated move) {
        return move.score() < 0 && Scores.isProved(move.score());
    }
}
