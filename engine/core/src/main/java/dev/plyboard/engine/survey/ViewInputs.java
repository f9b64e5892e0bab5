package dev.plyboard.engine.survey;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Side;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import java.util.OptionalInt;
import java.util.function.ObjIntConsumer;

/**
 * What a learner sees of a view: a number for what stands on each place, and for each counter. Only equality of these
 * numbers means anything, and 0 is an empty place. Stored weights depend on them, so they must never change.
 */
final class ViewInputs {
    /** A counter is also read in steps of this size, so that what is learned of one value helps with its neighbours. */
    private static final int COARSE_STEP = 4;

    private ViewInputs() {}

    /** An input that is no place. */
    record Figure(String name, int side, Kind kind) {
        enum Kind {
            VALUE,
            COARSE,
            LEAD,
            COARSE_LEAD
        }

        @Override
        public String toString() {
            return name + " " + side + " " + kind;
        }
    }

    /** Tells each input's key, which is a {@link Cell} or a {@link Figure}, and its content. */
    static void read(View view, ObjIntConsumer<Object> inputs) {
        for (Place place : view.places()) {
            inputs.accept(place.cell(), contentOf(place));
        }
        for (View.Counter counter : view.counters()) {
            int side = counter.side().map(Side::index).orElse(-1);
            inputs.accept(
                    new Figure(counter.name(), side, Figure.Kind.VALUE),
                    counter.value().hashCode());
            numberIn(counter).ifPresent(value -> {
                inputs.accept(new Figure(counter.name(), side, Figure.Kind.COARSE), value / COARSE_STEP);
                bestRival(counter, view).ifPresent(rival -> {
                    inputs.accept(new Figure(counter.name(), side, Figure.Kind.LEAD), value - rival);
                    inputs.accept(
                            new Figure(counter.name(), side, Figure.Kind.COARSE_LEAD), (value - rival) / COARSE_STEP);
                });
            });
        }
    }

    static int contentOf(Place place) {
        int content = place.text().hashCode();
        for (Piece piece : place.stack()) {
            int look = 31 * (31 * piece.kind().hashCode() + piece.art().hashCode())
                    + piece.symbol().hashCode();
            content = 0x9E3779B1 * (content + 31 * (look + piece.rotation().orElse(0)))
                    + piece.side().index()
                    + 1;
        }
        return content;
    }

    private static OptionalInt bestRival(View.Counter own, View view) {
        return view.counters().stream()
                .filter(other ->
                        other.name().equals(own.name()) && !other.side().equals(own.side()))
                .flatMapToInt(other -> numberIn(other).stream())
                .max();
    }

    private static OptionalInt numberIn(View.Counter counter) {
        String text = counter.value();
        boolean isNumber = !text.isEmpty() && text.length() < 9 && text.chars().allMatch(c -> '0' <= c && c <= '9');
        return isNumber ? OptionalInt.of(Integer.parseInt(text)) : OptionalInt.empty();
    }
}
