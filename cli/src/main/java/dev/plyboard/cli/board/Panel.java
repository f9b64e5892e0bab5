package dev.plyboard.cli.board;

import dev.plyboard.api.Side;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View.Counter;
import dev.plyboard.engine.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What stands beside a board: each side's piece and counters, the other counters, and a key to the marks. */
final class Panel {
    private final Scene scene;
    private final Manner manner;
    private final Sheet sheet = new Sheet();
    private int row;

    Panel(Scene scene, Manner manner) {
        this.scene = scene;
        this.manner = manner;
    }

    Sheet draw() {
        for (int index = 0; index < scene.sides().size(); index++) {
            side(Side.of(index));
        }
        counters(Optional.empty()).forEach(counter -> line(counter.name() + ": " + counter.value()));
        for (Sign sign : Sign.ALL) {
            List<Place> marked = scene.view().places().stream()
                    .filter(place -> Sign.on(place, manner).equals(Optional.of(sign)))
                    .toList();
            if (!marked.isEmpty() && sign.mark() != Mark.LAST_MOVE) {
                key(sign, marked.get(0));
            }
        }
        return sheet;
    }

    private void side(Side side) {
        Look look = scene.look(side);
        String figures = counters(Optional.of(side)).stream()
                .map(counter -> counter.name() + " " + counter.value())
                .collect(Collectors.joining(", "));
        String words = look.name() + (figures.isEmpty() ? "" : ": " + figures);
        if (manner != Manner.LETTERS) {
            entry(" " + Content.figure(look, manner) + " ", Ink.nearest(look.rgb()), words);
        } else if (!figures.isEmpty()) {
            line(words);
        }
    }

    private void key(Sign sign, Place example) {
        int owner = sign.mark() == Mark.WHITE_TERRITORY ? scene.sides().size() - 1 : 0;
        entry(
                sign.standsIn(example) ? " " + sign.alone(manner) + " " : sign.opening() + " " + sign.closing(),
                sign.ink(),
                sign.meaning().replace("%s", scene.sides().get(owner).name()));
    }

    /** A sample on the board's own ground, and its meaning in the terminal's colours. */
    private void entry(String sample, int ink, String meaning) {
        sheet.paint(0, row, 3, Ground.of(scene).board());
        sheet.write(0, row, sample, ink);
        sheet.write(4, row++, meaning, Ink.NONE);
    }

    private void line(String text) {
        sheet.write(0, row++, text, Ink.NONE);
    }

    private List<Counter> counters(Optional<Side> side) {
        return scene.view().counters().stream()
                .filter(counter -> counter.side().equals(side))
                .toList();
    }
}
