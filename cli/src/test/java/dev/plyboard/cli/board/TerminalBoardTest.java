package dev.plyboard.cli.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.GridView;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import dev.plyboard.cli.Cli;
import dev.plyboard.cli.console.Screen;
import dev.plyboard.engine.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TerminalBoardTest {
    private static final Screen COLOUR = new Screen(false, true, false, true);
    private static final Point CORNER = new Point(0, 0);

    @TempDir
    Path home;

    @Test
    void crossingsShowTheLastMoveAndItsCapture() {
        assertThat(show(Screen.PIPES, "go", "--size", "5", "--moves", "B1 A1 A2"))
                .startsWith("""
                        5 . . . . .
                        4 . . . . .
                        3 . . + . .
                        2(X). . . .
                        1 * X . . .
                          A B C D E
                         X  Black: captures 1
                         O  White: captures 0, komi 7.5
                         *  captured
                        """);
    }

    @Test
    void inColourCrossingsAreJoinedByLines() {
        assertThat(colourless(show(COLOUR, "gomoku", "--size", "3", "--moves", "b2")))
                .startsWith("""
                         3 ┌─┬─┐    ●  Black
                         2 ├(●)┤    ●  White
                         1 └─┴─┘
                           a b c
                        """);
    }

    @Test
    void darkSquaresKeepTheirNumbersUnderPieces() {
        assertThat(show(Screen.PIPES, "checkers", "--position", "W:WK10:B1,15", "--moves", "10x19"))
                .startsWith("""
                             1 X     2 .     3 .     4 .
                         5 .     6 .     7 .     8 .
                             9 .    10(.)   11 .    12 .
                        13 .    14 .    15 *    16 .
                            17 .    18 .    19(OK)  20 .
                        """);
    }

    @Test
    void theWidestBoardNamesItsLastColumnsDownwards() {
        List<String> lines = show(Screen.PIPES, "go", "--size", "52").lines().toList();
        assertThat(lines.get(0)).startsWith("52 . .").hasSize(2 + 2 * 52);
        assertThat(lines.get(52)).endsWith("A A A B B");
        assertThat(lines.get(53)).startsWith("   A B C").endsWith("X Y Z A B");
    }

    @Test
    void hexagonsSlantBetweenTheirGoals() {
        Grid<Side> grid = Grid.hexagonal(3, 3);
        View view = GridView.of(grid).withLines(GridView.goals(grid, Side.BLACK, Side.WHITE));
        assertThat(draw(view, Screen.PIPES)).startsWith("""
                   xxxxx
                3 o . . . o
                 2 o . . . o
                  1 o . . . o
                       xxxxx
                        a b c
                """);
    }

    @ParameterizedTest
    @EnumSource(Place.Shape.class)
    void everyMarkLooksDifferentWithoutColour(Place.Shape shape) {
        Place empty = Place.of(CORNER, 0, 0, shape);
        for (Screen screen : List.of(Screen.PIPES, COLOUR)) {
            for (Place place : List.of(empty, empty.withText(4), empty.withPiece(Piece.of(Side.WHITE)))) {
                Stream<Place> marked = Stream.of(Mark.values()).map(place::withMark);
                assertThat(Stream.concat(Stream.of(place), marked).map(one -> withoutKey(one, screen)))
                        .doesNotHaveDuplicates();
            }
        }
    }

    @Test
    void aRunWithOneMarkIsEnclosedAsAWhole() {
        assertThat(show(Screen.PIPES, "gomoku", "--size", "6", "--moves", "a1 a2 b1 b2 c1 c2 d1 d2 e1"))
                .contains("1[X X X X X].");
    }

    @Test
    void aLabelCannotSteerTheTerminal() {
        Place place = Place.of(CORNER, 0, 0, Place.Shape.SQUARE).withText("\033[2J");
        View view = View.of(List.of(place)).withCounter(Side.BLACK, "\033[2J", "\007");
        assertThat(draw(view, Screen.PIPES)).matches("[ -~\n]+");
    }

    @Test
    void yellowPiecesDoNotLieOnWood() {
        View view = View.of(List.of());
        assertThat(BoardColours.of(new Scene(view, Look.colours(4), Object::toString)))
                .isNotEqualTo(BoardColours.of(new Scene(view, List.of(Look.BLACK, Look.WHITE), Object::toString)));
    }

    private String show(Screen screen, String... arguments) {
        return Cli.in(home)
                .on(screen)
                .run(Stream.concat(Stream.of("show"), Stream.of(arguments)).toArray(String[]::new))
                .out();
    }

    private static List<String> withoutKey(Place place, Screen screen) {
        BoardStyle manner = screen.colourful() ? BoardStyle.COLOUR : BoardStyle.PLAIN;
        return new BoardDrawing(scene(View.of(List.of(place))), manner).draw().lines(BoardStyle.PLAIN);
    }

    private static String draw(View view, Screen screen) {
        return TerminalBoard.draw(scene(view), screen.colourful());
    }

    private static Scene scene(View view) {
        return new Scene(view, List.of(Look.BLACK, Look.WHITE), Object::toString);
    }

    private static String colourless(String text) {
        return text.replaceAll("\033\\[[\\d;]*m", "").replaceAll(" +\n", "\n");
    }
}
