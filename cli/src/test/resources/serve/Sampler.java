import dev.plyboard.api.*;
import dev.plyboard.api.view.*;
import java.util.*;

/** No game at all: every shape, look and mark, three seats, and moves whose paths overlap. */
public class Sampler extends SimpleGame<Sampler.Turn, Sampler.Deed> {
    public record Turn(Side toMove) implements Board {}

    public record Spot(int number) implements Cell {
        @Override
        public String toString() {
            return "s" + number;
        }
    }

    public record Deed(String name, List<Cell> path) implements Move {
        static Deed of(String name, int... spots) {
            return new Deed(name, Arrays.stream(spots).<Cell>mapToObj(Spot::new).toList());
        }

        @Override
        public String toString() {
            return name;
        }
    }

    public Sampler() {
        super(Look.disc("Green", 0x2E8B57), Look.cross("Crosses"), Look.ring("Rings"));
    }

    @Override
    public Turn start() {
        return new Turn(Side.FIRST);
    }

    @Override
    public List<Deed> legalMoves(Turn turn) {
        return List.of(
                Deed.of("short", 0, 1), Deed.of("twin", 0, 1), Deed.of("long", 0, 1, 2), Deed.of("aimed", 99), Deed.of("rest"));
    }

    @Override
    public Turn play(Turn turn, Deed deed) {
        return new Turn(turn.toMove().next(3));
    }

    @Override
    public Optional<Outcome> outcome(Turn turn) {
        return Optional.empty();
    }

    @Override
    public View view(Turn turn) {
        List<Place> places = new ArrayList<>();
        for (int number = 0; number < 36; number++) {
            Place place = Place.of(new Spot(number), number % 6, number / 6, Place.Shape.values()[number % 6]);
            if (number >= 18) {
                place = place.withPiece(new Piece(Side.of(number / 6 % 3), "piece", number % 6 == 5 ? "Q" : ""));
            }
            if (number >= 8 && number - 8 < Mark.values().length) {
                place = place.withMark(Mark.values()[number - 8]);
            }
            places.add(number == 4 ? place.withTarget(new Spot(99)).withText("go").withCaption("aim") : place);
        }
        return View.of(places)
                .withSurface(View.Surface.PAPER)
                .withLines(List.of(View.Line.of(2, 0, 2, 5), View.Line.of(0, 5.8, 5, 5.8).withOwner(Side.THIRD)))
                .withLabels(List.of(new View.Label("top", 2.5, -1)))
                .withCounter("pot", "7");
    }
}
