package dev.plyboard.cli.board;

import dev.plyboard.api.Side;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View.Counter;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.PlainText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What stands beside a board: each side's piece and counters, the other counters, and a key to the marks. */
final class Legend {
    private final Scene scene;
    private final BoardStyle style;
    private final CharacterGrid grid = new CharacterGrid();
    private int row;

    Legend(Scene scene, BoardStyle style) {
        this.scene = scene;
        this.style = style;
    }

    CharacterGrid draw() {
        for (int index = 0; index < scene.sides().size(); index++) {
            side(Side.of(index));
        }
        scene.view().places().stream()
                .filter(place -> place.stack().size() > 1 && !PieceRow.isOne(place) && style != BoardStyle.LETTERS)
                .findFirst()
                .ifPresent(stack ->
                        entry(style == BoardStyle.COLOUR ? "●••" : "Xoo", Ansi256.BLACK, "a stack, top first"));
        counters(Optional.empty()).forEach(counter -> line(counter.name() + ": " + counter.value()));
        for (MarkSymbol symbol : MarkSymbol.ALL) {
            List<Place> marked = scene.view().places().stream()
                    .filter(place -> MarkSymbol.on(place, style).equals(Optional.of(symbol)))
                    .toList();
            if (!marked.isEmpty() && symbol.mark() != Mark.LAST_MOVE) {
                key(symbol, marked.get(0));
            }
        }
        return grid;
    }

    private void side(Side side) {
        Look look = scene.look(side);
        String figures = counters(Optional.of(side)).stream()
                .map(counter -> counter.name() + " " + counter.value())
                .collect(Collectors.joining(", "));
        String words = look.name() + (figures.isEmpty() ? "" : ": " + figures);
        if (style != BoardStyle.LETTERS) {
            entry(new PieceText(scene, style).sample(side), Ansi256.nearest(look.rgb()), words);
        } else if (!figures.isEmpty()) {
            line(words);
        }
    }

    private void key(MarkSymbol symbol, Place example) {
        int owner = symbol.mark() == Mark.WHITE_TERRITORY ? scene.sides().size() - 1 : 0;
        String usual = symbol.meaning().replace("%s", scene.sides().get(owner).name());
        entry(
                symbol.standsIn(example) ? " " + symbol.alone(style) + " " : symbol.opening() + " " + symbol.closing(),
                symbol.ink(),
                PlainText.line(scene.view().meanings().getOrDefault(symbol.mark(), usual)));
    }

    /** A sample on the board's own ground, and its meaning in the terminal's colours. */
    private void entry(String sample, int ink, String meaning) {
        grid.paint(0, row, 3, BoardColours.of(scene).board());
        grid.write(0, row, sample, ink);
        grid.write(4, row++, meaning, Ansi256.NONE);
    }

    private void line(String text) {
        grid.write(0, row++, text, Ansi256.NONE);
    }

    private List<Counter> counters(Optional<Side> side) {
        return scene.view().counters().stream()
                .filter(counter -> counter.side().equals(side))
                .toList();
    }
}
