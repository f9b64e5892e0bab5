import dev.plyboard.api.*;
import dev.plyboard.api.capability.*;
import dev.plyboard.api.view.*;
import java.util.*;
import java.util.random.RandomGenerator;
import java.util.stream.*;

/**
 * Black hides a coin under one of four cups, and White may lift two. This game is wrong on purpose: it looks right in
 * play, yet a program in White's seat can always win. {@code plyboard check leaky-coin} says why.
 */
public class LeakyCoin extends SimpleGame<LeakyCoin.Cups, Move> implements Hidden<LeakyCoin.Cups, Move> {
    private static final List<Move> CUPS = List.of(new Cup(1), new Cup(2), new Cup(3), new Cup(4));

    public record Cup(int number) implements Move, Cell {
        @Override
        public String toString() {
            return "cup" + number;
        }
    }

    /** The cup with the coin, if it is known; the cups that were lifted; and those still down with nothing under them. */
    public record Cups(Side toMove, Optional<Move> coin, List<Move> lifted, List<Move> empty) implements Board {}

    @Override
    public String summary() {
        return "Wrong on purpose: a secret leaks.";
    }

    @Override
    public Cups start() {
        return new Cups(Side.BLACK, Optional.empty(), List.of(), CUPS);
    }

    @Override
    public List<Move> legalMoves(Cups cups) {
        return CUPS.stream().filter(cup -> !cups.lifted.contains(cup)).toList();
    }

    @Override
    public Cups play(Cups cups, Move cup) {
        List<Move> empty =
                cups.empty.stream().filter(other -> !other.equals(cup)).toList();
        List<Move> lifted = Stream.concat(cups.lifted.stream(), Stream.of(cup)).toList();
        return cups.toMove == Side.BLACK
                ? new Cups(Side.WHITE, Optional.of(cup), List.of(), empty)
                : new Cups(Side.WHITE, cups.coin, lifted, empty);
    }

    @Override
    public Optional<Outcome> outcome(Cups cups) {
        if (cups.coin.filter(cups.lifted::contains).isPresent()) {
            return Optional.of(Outcome.win(Side.WHITE, "found the coin"));
        }
        return cups.lifted.size() == 2 ? Optional.of(Outcome.win(Side.BLACK, "kept the coin")) : Optional.empty();
    }

    /** The leak: the coin is taken out, but the list of empty cups stays, and it lacks just the one with the coin. */
    @Override
    public Cups seenBy(Cups cups, int seat) {
        return seat == 0 ? cups : new Cups(cups.toMove, Optional.empty(), cups.lifted, cups.empty);
    }

    @Override
    public Move moveSeenBy(Cups cups, Move cup, int seat) {
        return cups.toMove == Side.BLACK && seat != 0 ? UNSEEN : cup;
    }

    @Override
    public Cups sample(Cups seen, RandomGenerator random) {
        List<Move> down = legalMoves(seen);
        Optional<Move> guess = Optional.of(down.get(random.nextInt(down.size())));
        return seen.toMove == Side.BLACK || seen.coin.isPresent()
                ? seen
                : new Cups(seen.toMove, guess, seen.lifted, seen.empty);
    }

    @Override
    public View view(Cups cups) {
        return View.of(CUPS.stream()
                .map(Cup.class::cast)
                .map(cup -> Place.of(cup, cup.number, 0, Place.Shape.PIT)
                        .withText(cups.coin.equals(Optional.of(cup)) ? "$" : cups.lifted.contains(cup) ? "-" : "?"))
                .toList());
    }
}
