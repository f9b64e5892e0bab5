package dev.plyboard.cli.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Coordinates;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.GridView;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.Art;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.Place.Shape;
import dev.plyboard.api.view.View;
import dev.plyboard.api.view.View.Area;
import dev.plyboard.api.view.View.Label;
import dev.plyboard.api.view.View.Line;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.scene.TurnedView;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnyBoardTest {
    private static final Point A1 = new Point(0, 0);
    private static final Point B1 = new Point(1, 0);
    private static final Point A2 = new Point(0, 1);
    private static final Point B2 = new Point(1, 1);
    private static final Piece BLACK = Piece.of(Side.BLACK);
    private static final Piece WHITE = Piece.of(Side.WHITE);
    private static final Map<String, Art> ART =
            Map.of("king", Art.of("♚"), "chariot", Art.of("車"), "arrow", Art.of("▲"));

    @Test
    void aLineBetweenNeighbouringRowsShowsWhereOthersHaveNone() {
        View view = GridView.cells(
                        Grid.<Piece>square(2, 2).with(A1, BLACK).with(A2, WHITE), piece -> piece, Shape.CROSSING)
                .withLinesThrough(List.of(List.of(A1, A2, B2), List.of(A2, B1)));
        assertThat(plain(view)).isEqualTo("""
                O---+
                | \\
                X   +
                """);
        assertThat(rich(view)).isEqualTo("""
                 ●───╴
                 │ ╲
                 ●   ·
                """);
    }

    @Test
    void linesThatRunOffTheBoardShowThatItWraps() {
        View view = GridView.cells(Grid.<Piece>square(2, 2), piece -> piece, Shape.CROSSING)
                .withLines(List.of(
                        Line.of(-0.4, 0, 1.4, 0),
                        Line.of(-0.4, 1, 1.4, 1),
                        Line.of(0, -0.4, 0, 1.4),
                        Line.of(1, -0.4, 1, 1.4)));
        assertThat(plain(view)).isEqualTo("""
                 | |
                -. .-
                -. .-
                 | |
                """);
        assertThat(rich(view)).contains("╶┼─┼╴\n ╶┼─┼╴");
    }

    @Test
    void aMarkEnclosesOnlyTheLastPieceOfAColumn() {
        Place column = Place.of(A1, 0, 0, Shape.TILE).withSize(1, 3).withSpread(Place.Spread.DOWN);
        View view = View.of(List.of(column.withStack(List.of(BLACK, BLACK)).withMark(Mark.LAST_MOVE)));
        assertThat(plain(view)).isEqualTo("""
                 X
                (X)
                """);
    }

    @Test
    void aLabelMakesWayForCells() {
        View view = GridView.cells(Grid.<Piece>square(3, 1).with(List.of(A1, B1), BLACK), piece -> piece)
                .withLabels(List.of(new Label("left", -0.3, 0), new Label("middle", 1, 0)));
        assertThat(plain(view)).isEqualTo("left X X . middle\n");
    }

    @Test
    void aLabelBetweenRowsGetsARowOfItsOwn() {
        View view = GridView.cells(Grid.<Piece>square(2, 2), piece -> piece, Shape.HOLE)
                .withLabels(List.of(new Label("river", 0.5, 0.5)));
        assertThat(plain(view)).isEqualTo("""
                .   .
                river
                .   .
                """);
    }

    @Test
    void wideGlyphsKeepTheColumnsAndAsciiHasLetters() {
        Grid<Piece> men = Grid.<Piece>square(2, 2)
                .with(A2, new Piece(Side.SECOND, "chariot", "R").withArt("chariot"))
                .with(A1, new Piece(Side.FIRST, "king", "K").withArt("king"))
                .with(B2, new Piece(Side.SECOND, "king", "K").withArt("king"));
        View view = GridView.crossings(men, piece -> piece).withMark(Mark.LAST_MOVE, List.of(A2));
        assertThat(rich(view)).isEqualTo("""
                (車)♚
                 ♚──┘
                """);
        assertThat(plain(view)).isEqualTo("""
                (r)k
                 K .
                """);
    }

    @Test
    void writingOnHalfAWideCharacterBlanksTheOtherHalf() {
        CharacterGrid grid = new CharacterGrid();
        grid.write(0, 0, "車馬e\u0301|", Ansi256.NONE);
        grid.write(1, 0, "ab", Ansi256.NONE);
        assertThat(grid.lines(BoardStyle.PLAIN)).containsExactly(" ab e\u0301|");
        assertThat(grid.width()).isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource({"arrow, 0, ▲, A", "arrow, 90, ▶, A>", "arrow, 45, ▲↗, A^>", "king, 180, ♚↓, Av", "king, 270, ♚←, A<"})
    void aGlyphTurnsOrGetsAnArrow(String art, int degrees, String glyph, String letters) {
        View view = one(Shape.HOLE, new Piece(Side.FIRST, art, "A").withArt(art).withRotation(degrees));
        assertThat(rich(view).strip()).isEqualTo(glyph);
        assertThat(plain(view).strip()).isEqualTo(letters);
    }

    @Test
    void aStackIsWrittenFromTheTopDown() {
        View view = one(Shape.HOLE, WHITE, WHITE, WHITE, WHITE, BLACK, BLACK);
        assertThat(plain(view)).isEqualTo("Xxo4\n");
        assertThat(rich(view)).isEqualTo(" ●••4\n");
        assertThat(rich(one(Shape.DARK_SQUARE, WHITE, BLACK))).contains("▜  ▛ •");
    }

    @Test
    void cellsAndAreasHaveTheirColoursUnlessPiecesWouldVanish() {
        View view = View.of(List.of(
                        Place.of(A1, 0, 0, Shape.TILE).withColour(0x0087AF),
                        Place.of(B1, 1, 0, Shape.TILE).withColour(0xFFFFFF),
                        Place.of(B2, 2, 0, Shape.TILE)))
                .withAreas(List.of(Area.box(-0.5, -0.5, 2.5, 0.5, 0xD75F00)));
        String row = new BoardDrawing(scene(view), BoardStyle.COLOUR)
                .draw()
                .lines(BoardStyle.COLOUR)
                .get(0);
        assertThat(row.replaceAll("\033\\[3[0-9;]+m", "").replaceAll("\033\\[(?:48;5;)?(\\d+)m", "<$1>"))
                .isEqualTo("<179> <31>   <145>   <166>   <179> <0>");
    }

    @Test
    void aColourThatMakesWayForPiecesDoesNotTurnGrey() {
        assertThat(BoardColours.under(Look.colours(6), 0xBD97B8)).isNotEqualTo(Ansi256.nearest(0xAFAFAF));
    }

    @Test
    void aBoardOfEveryOtherTileKeepsItsSizeAsStacksGrow() {
        Grid<Piece> dark = Grid.<Piece>square(3, 3).keeping(point -> (point.x() + point.y()) % 2 == 0);
        View flat = GridView.chequered(dark, piece -> piece);
        View piled = flat.map(place -> place.withStack(List.of(WHITE, BLACK, BLACK)));
        CharacterGrid before = new BoardDrawing(scene(flat), BoardStyle.COLOUR).draw();
        CharacterGrid after = new BoardDrawing(scene(piled), BoardStyle.COLOUR).draw();
        assertThat(after.width()).isEqualTo(before.width());
        assertThat(after.lines(BoardStyle.COLOUR)).hasSameSizeAs(before.lines(BoardStyle.COLOUR));
    }

    @Test
    void edgesAndWallsLieBetweenTheCells() {
        Cell last = Cell.named("last");
        View view = GridView.cells(Grid.<Piece>square(3, 2), piece -> piece, Shape.HOLE)
                .withPlaces(List.of(
                        Place.wall(Cell.named("wall"), -0.5, 0.5, 1.5, 0.5).withPiece(BLACK),
                        Place.edge(last, 1.5, -0.5, 1.5, 0.5).withPiece(WHITE),
                        Place.edge(Cell.named("empty"), 0.5, -0.5, 0.5, 0.5)))
                .withMark(Mark.LAST_MOVE, List.of(last));
        assertThat(plain(view)).isEqualTo("""
                 .   .(|).
                -------
                 .   .   .
                """);
        assertThat(rich(view)).isEqualTo("""
                  ·   · ║ ·
                 ━━━━━━━
                  ·   ·   ·
                """);
    }

    @Test
    void aTrayLiesBeyondTheLabelsAndCountsWhatDoesNotFit() {
        Grid<Side> grid = Grid.square(3, 1);
        View view = GridView.of(grid)
                .withPlaces(List.of(
                        Place.tray(Cell.named("few"), 1, -1, 3, 1).withStack(List.of(WHITE, BLACK)),
                        Place.tray(Cell.named("many"), 1, 1, 3, 1).withStack(Collections.nCopies(12, BLACK))));
        assertThat(plain(view)).isEqualTo("""
                  O_X___
                1 . . .
                  a b c
                  X12___
                """);
    }

    @Test
    void aTurnedBoardKeepsItsCoordinatesOnTheirSides() {
        Grid<Piece> men = Grid.<Piece>square(3, 2).with(A1, BLACK.withRotation(270));
        View view = GridView.cells(men, piece -> piece).withLabels(GridView.labels(men, Coordinates.STANDARD));
        assertThat(plain(TurnedView.of(scene(view)).view())).isEqualTo("""
                1  .  .  X>
                2  .  .  .
                   c  b  a
                """);
    }

    private static View one(Shape shape, Piece... stack) {
        return View.of(List.of(Place.of(A1, 0, 0, shape).withStack(List.of(stack))));
    }

    private static String plain(View view) {
        return characters(view, BoardStyle.PLAIN);
    }

    private static String rich(View view) {
        return characters(view, BoardStyle.COLOUR);
    }

    private static String characters(View view, BoardStyle style) {
        return String.join("\n", new BoardDrawing(scene(view), style).draw().lines(BoardStyle.PLAIN)) + "\n";
    }

    private static Scene scene(View view) {
        return new Scene(view, List.of(Look.BLACK, Look.WHITE), Object::toString, ART);
    }
}
