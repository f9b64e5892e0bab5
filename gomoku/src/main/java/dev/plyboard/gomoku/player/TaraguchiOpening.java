package dev.plyboard.gomoku.player;

import static dev.plyboard.gomoku.rules.TaraguchiChoice.OFFER_TEN;
import static dev.plyboard.gomoku.rules.TaraguchiChoice.SWAP;

import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.search.Findings;
import dev.plyboard.engine.search.Findings.Line;
import dev.plyboard.engine.search.Question;
import dev.plyboard.engine.search.ScoredLine;
import dev.plyboard.gomoku.cursor.LineMasks;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.Stage;
import dev.plyboard.gomoku.rules.Symmetry;
import dev.plyboard.gomoku.rules.Taraguchi;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A move of the Taraguchi opening. A stone that can be answered by a swap keeps the colours even. Black offers ten
 * stones if even the tenth best is good, and White picks the worst of them.
 */
final class TaraguchiOpening {
    /** How many stones are weighed for evenness. */
    private static final int STONES_WEIGHED = 20;

    /** A swap must promise so much more than a stone, or the player would swap at every chance. */
    private static final double RELUCTANCE = 0.06;

    /** Stones whose scores differ by less may be played in each other's place, so that games open differently. */
    private static final int WHIM = 40;

    /** Without this allowance, White wins most games from openings that the search calls even. */
    private static final int OVERRATING_OF_BLACK = 70;

    /** An offer is one of ten in a row, so it gets a short look. */
    private static final int OFFER_DEPTH = 6 * Lookahead.PLY;

    private final GomokuBoard position;
    private final PatternBoard board;
    private final Deepening deepening;
    private final Dice dice;
    private final int wanted;

    /** The codes of the moves that are on a point, by cell and in random order, and of the others. */
    private final Map<Integer, Integer> onCells = new LinkedHashMap<>();

    private final Map<Move, Integer> choices = new HashMap<>();
    private final List<Line> lines = new ArrayList<>();

    TaraguchiOpening(Question<GomokuBoard, Move> question, PatternBoard board, Deepening deepening, Dice dice) {
        position = question.node().board();
        this.board = board;
        this.deepening = deepening;
        this.dice = dice;
        wanted = question.lines();
        Cursor<GomokuBoard, Move> cursor = question.cursor();
        for (int code : question.choices(cursor, dice)) {
            Move move = cursor.move(code);
            if (move.path().isEmpty()) {
                choices.put(move, code);
            } else {
                onCells.put(Cells.of((Point) move.path().get(0)), code);
            }
        }
    }

    Findings decide() {
        if (position.stage() == Stage.OFFERING) {
            deepening.deepen(promising(), wanted, OFFER_DEPTH).stream()
                    .limit(wanted)
                    .forEach(offer -> add(offer, offer.score()));
        } else if (position.stage() == Stage.PICKING) {
            deepening.scoreEach(promising()).forEach(offer -> add(offer, GomokuScores.guess(-offer.score())));
        } else if (position.stones() == 0) {
            deepening.deepen(promising(), 1, -1).forEach(centre -> add(centre, 0));
        } else if (Taraguchi.nextStone(position) > Taraguchi.FIFTH) {
            sixthStone();
        } else {
            evenStone();
        }
        lines.sort(Comparator.comparingDouble(Line::chance).reversed());
        return new Findings(lines, Optional.empty());
    }

    /** Nobody can swap after this, so White plays its best, unless Black is the better colour to have. */
    private void sixthStone() {
        List<ScoredLine> ranking = deepening.rank(promising(), wanted);
        ranking.stream().limit(wanted).forEach(stone -> add(stone, GomokuScores.guess(lead(stone))));
        add(SWAP, 1 - lines.get(0).chance());
    }

    /** The opponent will take the better colour, so a stone is worth the worse one's chance. A swap hands that on. */
    private void evenStone() {
        List<ScoredLine> ranking = deepening.scoreEach(withoutTwins(promising()));
        int leastLead =
                ranking.stream().mapToInt(stone -> Math.abs(lead(stone))).min().orElseThrow();
        for (ScoredLine stone : ranking) {
            int whim = wanted == 1 ? dice.below(WHIM) : 0;
            add(stone, GomokuScores.guess(-Math.abs(lead(stone)) - whim));
        }
        add(SWAP, GomokuScores.chance(GomokuScores.guess(leastLead)) - RELUCTANCE);
        if (ranking.size() >= Taraguchi.OFFERS) {
            add(OFFER_TEN, GomokuScores.chance(lead(ranking.get(Taraguchi.OFFERS - 1))));
        }
    }

    /** The lead of the side that places a stone. */
    private int lead(ScoredLine stone) {
        return stone.score() + (position.toMove() == Side.BLACK ? -OVERRATING_OF_BLACK : OVERRATING_OF_BLACK);
    }

    private List<Integer> promising() {
        return Shortlist.of(List.copyOf(onCells.keySet()), wanted, board, position)
                .cells();
    }

    private List<Integer> withoutTwins(List<Integer> cells) {
        Symmetry symmetry = new Symmetry(position.grid());
        List<Point> kept = new ArrayList<>();
        for (int cell : cells) {
            Point point = LineMasks.point(Cells.code(cell));
            if (kept.size() < STONES_WEIGHED && kept.stream().noneMatch(other -> symmetry.areTwins(point, other))) {
                kept.add(point);
            }
        }
        return kept.stream().map(Cells::of).toList();
    }

    private void add(ScoredLine stone, int score) {
        int code = Objects.requireNonNull(onCells.get(stone.first()));
        lines.add(new Line(List.of(code), GomokuScores.chance(score), stone.nodes()));
    }

    private void add(Move choice, double chance) {
        Integer code = choices.get(choice);
        if (code != null) {
            lines.add(new Line(List.of(code), chance, 0));
        }
    }
}
