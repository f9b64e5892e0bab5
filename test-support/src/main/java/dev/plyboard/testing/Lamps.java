package dev.plyboard.testing;

import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.api.SimpleGame;
import dev.plyboard.api.capability.Stepwise;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A game of one move, which lights two of three lamps, one after the other. */
public class Lamps extends SimpleGame<Lamps.Lit, Lamps.Pair> implements Stepwise<Lamps.Lit, Lamps.Pair> {
    private static final List<String> LAMPS = List.of("a", "b", "c");

    public record Lit(List<String> lamps) implements Board {
        @Override
        public Side toMove() {
            return Side.FIRST;
        }
    }

    public record Pair(List<String> lamps) implements Move {
        @Override
        public List<Cell> path() {
            return lamps.stream().map(Cell::named).toList();
        }

        @Override
        public String toString() {
            return String.join("", lamps);
        }
    }

    @Override
    public String title() {
        return "Lamps";
    }

    @Override
    public Lit start() {
        return new Lit(List.of());
    }

    @Override
    public List<Pair> legalMoves(Lit lit) {
        return List.of(new Pair(List.of("a", "b")), new Pair(List.of("a", "c")), new Pair(List.of("b", "c")));
    }

    @Override
    public Lit play(Lit lit, Pair pair) {
        return new Lit(pair.lamps);
    }

    @Override
    public Optional<Outcome> outcome(Lit lit) {
        return lit.lamps.isEmpty() ? Optional.empty() : Optional.of(Outcome.win(Side.FIRST, "light"));
    }

    @Override
    public Map<List<Cell>, Lit> parts(Lit lit) {
        Map<List<Cell>, Lit> parts = new LinkedHashMap<>();
        for (String lamp : LAMPS) {
            if (lit.lamps.size() < 2 && !lit.lamps.contains(lamp)) {
                Stream<String> more = Stream.concat(lit.lamps.stream(), Stream.of(lamp));
                parts.put(List.of(Cell.named(lamp)), new Lit(more.sorted().toList()));
            }
        }
        return parts;
    }

    @Override
    public Pair moveOf(Lit lit, Lit made) {
        return new Pair(made.lamps);
    }

    @Override
    public View view(Lit lit) {
        return View.of(LAMPS.stream()
                .map(lamp -> Place.of(Cell.named(lamp), LAMPS.indexOf(lamp), 0, Place.Shape.SQUARE)
                        .withText(lit.lamps.contains(lamp) ? "on" : "off"))
                .toList());
    }
}
