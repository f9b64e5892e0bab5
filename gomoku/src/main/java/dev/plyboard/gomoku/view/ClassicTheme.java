package dev.plyboard.gomoku.view;

import dev.plyboard.api.Move;
import dev.plyboard.api.Notation;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Theme;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.GridView;
import dev.plyboard.api.grid.Size;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.View;
import dev.plyboard.api.view.View.Label;
import dev.plyboard.api.view.View.Surface;
import dev.plyboard.gomoku.notation.ClassicNotation;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.GomokuRules;
import java.util.ArrayList;
import java.util.List;

/**
 * The plain console game that many programmers write first.
 *
 * <pre>
 *   1 2 3 4
 * A - M - -
 * B - - M O
 * </pre>
 */
public record ClassicTheme(GomokuRules rules) implements Theme<GomokuBoard, Move> {

    @Override
    public String id() {
        return "classic";
    }

    @Override
    public List<Look> sides() {
        return List.of(Look.disc("M", Look.BLACK.rgb()), Look.disc("O", Look.WHITE.rgb()));
    }

    @Override
    public Notation<GomokuBoard, Move> notation() {
        Grid<Side> grid = rules.start().grid();
        return new ClassicNotation(new Size(grid.width(), grid.height()));
    }

    @Override
    public View view(GomokuBoard board) {
        List<Label> labels = new ArrayList<>();
        for (int column = 0; column < board.grid().width(); column++) {
            labels.add(new Label(Integer.toString(column + 1), column, -1));
        }
        for (int row = 0; row < board.grid().height(); row++) {
            labels.add(new Label(ClassicNotation.rowLetter(row), -1, row));
        }
        View letters = GridView.cells(board.grid(), Piece::stone)
                .map(place -> place.piece().isPresent() ? place : place.withText("-"))
                .withLabels(labels)
                .withSurface(Surface.TEXT);
        return GomokuView.annotate(letters, board, rules);
    }
}
