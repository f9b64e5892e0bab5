package dev.plyboard.cli.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Side;
import dev.plyboard.api.view.Die;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.scene.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiceRowsTest {
    private static final List<Look> SIDES = List.of(Look.disc("Red", 0xB3261E), Look.disc("Blue", 0x1E40B3));

    @Test
    void eachRowKeepsItsPlacesAndSaysWhoseItIs() {
        View view = View.of(List.of(
                        die(0, 0, Side.FIRST, 6),
                        die(2, 0, Side.FIRST, 1),
                        die(0, 1, Side.SECOND, Die.UNKNOWN),
                        slot(2, 1)))
                .withLabels(List.of(new View.Label("Bid", 2, -1)));

        assertThat(lines(view, BoardStyle.PLAIN)).containsExactly("        Bid", "[6]     [1] Red", "[?]         Blue");
    }

    @Test
    void aLongRowHasNarrowDiceThatFitTheScreen() {
        View view = View.of(List.of(die(0, 0, Side.FIRST, 6), die(10, 0, Side.FIRST, 5)));

        List<String> lines = lines(view, BoardStyle.COLOUR);

        assertThat(lines).allMatch(line -> line.length() <= 80);
        assertThat(String.join("", lines).replace(" ", "")).isEqualTo("●".repeat(11));
    }

    private static List<String> lines(View view, BoardStyle style) {
        return new BoardDrawing(new Scene(view, SIDES, Cell::toString), style)
                .draw().lines(style).stream()
                        .map(line -> line.replaceAll("\033\\[[\\d;]*m", ""))
                        .toList();
    }

    private static Place die(int x, int y, Side side, int face) {
        return slot(x, y).withPiece(Die.showing(side, face));
    }

    private static Place slot(int x, int y) {
        return Place.of(Cell.named("die-" + x + "-" + y), x, y, Place.Shape.TILE);
    }
}
