package dev.plyboard.api.grid;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Side;
import java.util.Locale;
import java.util.StringJoiner;

/**
 * Stones on a grid as text: the rows from the top, joined by {@code /}, with {@code X} for Black, {@code O} for White
 * and {@code .} for no stone. Further sides are {@code 3} to {@code 8}.
 *
 * <pre>{@code
 * Grid<Side> grid = Diagram.read(".../XO./X..");
 * Diagram.write(grid) + " " + Diagram.writeTurn(Side.WHITE);  // ".../XO./X.. w"
 * }</pre>
 */
public final class Diagram {
    private static final String STONES = "XO345678";
    private static final String TURNS = "bw345678";

    private Diagram() {}

    /** The rows of a grid. A point that it lacks is a dot too. */
    public static String write(Grid<Side> grid) {
        StringJoiner rows = new StringJoiner("/");
        for (int y = grid.height() - 1; y >= 0; y--) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < grid.width(); x++) {
                row.append(grid.get(new Point(x, y))
                        .map(side -> STONES.charAt(side.index()))
                        .orElse('.'));
            }
            rows.add(row);
        }
        return rows.toString();
    }

    /** The letter for the side to move. */
    public static String writeTurn(Side toMove) {
        return TURNS.substring(toMove.index(), toMove.index() + 1);
    }

    /** The size of a diagram. As in every reading here, line ends may stand for {@code /} and spaces are ignored. */
    public static Size sizeOf(String diagram) {
        String[] rows = rows(diagram);
        for (int row = 0; row < rows.length; row++) {
            if (rows[row].length() != rows[0].length()) {
                throw new BadInputException("row " + (row + 1) + " of the position has " + rows[row].length()
                        + " points, but the first has " + rows[0].length());
            }
        }
        return new Size(rows[0].length(), rows.length);
    }

    /** Black and white stones on a square grid as large as the diagram. */
    public static Grid<Side> read(String diagram) {
        Size size = sizeOf(diagram);
        return read(diagram, Grid.square(size.width(), size.height()), 2);
    }

    /** The stones of so many sides, on a grid of the given shape, which the diagram must fit. */
    public static Grid<Side> read(String diagram, Grid<Side> shape, int sides) {
        Size size = sizeOf(diagram);
        if (!size.equals(new Size(shape.width(), shape.height()))) {
            throw new BadInputException("the position is " + size.width() + "x" + size.height() + ", but the board is "
                    + shape.width() + "x" + shape.height());
        }
        String symbols = String.join("", rows(diagram));
        Grid<Side> grid = shape.cleared();
        for (int i = 0; i < symbols.length(); i++) {
            Point point = new Point(i % size.width(), size.height() - 1 - i / size.width());
            int side = STONES.substring(0, sides).indexOf(Character.toUpperCase(symbols.charAt(i)));
            if (side >= 0 && grid.contains(point)) {
                grid = grid.with(point, Side.of(side));
            } else if (symbols.charAt(i) != '.') {
                throw new BadInputException("row " + (i / size.width() + 1) + " of the position cannot hold '"
                        + symbols.charAt(i) + "'; write X, O or a dot for each point");
            }
        }
        return grid;
    }

    /** The side that a letter gives the turn to, among so many sides. */
    public static Side readTurn(String letter, int sides) {
        int side = letter.length() == 1 ? TURNS.substring(0, sides).indexOf(letter.toLowerCase(Locale.ROOT)) : -1;
        if (side < 0) {
            throw new BadInputException("the side to move must be one of "
                    + String.join(", ", TURNS.substring(0, sides).split("")) + ", not '" + letter + "'");
        }
        return Side.of(side);
    }

    private static String[] rows(String diagram) {
        return diagram.strip().replaceAll("[ \\t\\r]", "").split("[/\\n]", -1);
    }
}
