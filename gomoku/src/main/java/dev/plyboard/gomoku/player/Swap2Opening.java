package dev.plyboard.gomoku.player;

import dev.plyboard.api.Move;
import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.search.Findings;
import dev.plyboard.engine.search.Findings.Line;
import dev.plyboard.engine.search.Question;
import dev.plyboard.engine.search.ScoredLine;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.Swap2Choice;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A move of the Swap2 opening. Who places stones keeps them even, and who chooses takes the better colour. */
record Swap2Opening(Question<GomokuBoard, Move> question, PatternBoard board, Deepening deepening, Dice dice) {
    /** How many stones are weighed for evenness. */
    private static final int STONES_WEIGHED = 12;

    /** With neither colour's chance above this, the choice is handed back. */
    private static final double EVEN = 0.53;

    Findings decide() {
        GomokuBoard position = question.node().board();
        Stream<Line> lines = position.stage().isChoice() ? choices(position) : stones(position);
        return new Findings(
                lines.sorted(Comparator.comparingDouble(Line::chance).reversed())
                        .toList(),
                Optional.empty());
    }

    /** White moves next, whoever takes it. */
    private Stream<Line> choices(GomokuBoard position) {
        List<Integer> empty =
                position.grid().emptyPoints().stream().map(Cells::of).toList();
        ScoredLine best = deepening
                .rank(Shortlist.of(empty, 1, board, position).cells(), 1)
                .get(0);
        double white = GomokuScores.chance(best.score());
        Cursor<GomokuBoard, Move> cursor = question.cursor();
        return Arrays.stream(question.choices(cursor, dice)).mapToObj(code -> {
            double chance = switch ((Swap2Choice) cursor.move(code)) {
                case TAKE_WHITE -> white;
                case TAKE_BLACK -> 1 - white;
                case PLACE_TWO -> EVEN;
            };
            return new Line(List.of(code), chance, best.nodes());
        });
    }

    /** The opponent will take the better colour, so a stone is worth the worse one's chance. */
    private Stream<Line> stones(GomokuBoard position) {
        List<Integer> legal = GomokuSearch.legalCells(question, dice);
        // The first stone is anywhere near the centre, and the others stay near the last, so that there is a fight.
        int anchor = Cells.of(position.last().orElse(position.centre()));
        List<Integer> cells = legal.stream()
                .sorted(Comparator.comparingInt(cell -> Math.max(3, Cells.distance(cell, anchor))))
                .limit(STONES_WEIGHED)
                .toList();
        // Only the last stone of a turn settles the balance.
        boolean settles = position.stones() == 2 || position.stones() == 4;
        return deepening.deepen(cells, cells.size(), settles ? Lookahead.DEEPEST : -1).stream()
                .map(stone -> new Line(
                        List.of(Cells.code(stone.first())),
                        settles ? GomokuScores.chance(GomokuScores.guess(-Math.abs(stone.score()))) : 0.5,
                        stone.nodes()));
    }
}
