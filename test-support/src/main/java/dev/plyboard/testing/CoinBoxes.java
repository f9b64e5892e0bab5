package dev.plyboard.testing;

import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.api.SimpleGame;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** For tests that need a secret: Black hides a coin in one of five boxes, locks them, and White may open two. */
public class CoinBoxes extends SimpleGame<CoinBoxes.Boxes, Move> implements Hidden<CoinBoxes.Boxes, Move> {
    public static final Move LOCK = Move.named("lock");
    private static final List<Box> ALL =
            IntStream.rangeClosed(1, 5).mapToObj(Box::new).toList();
    private static final Box NONE = new Box(0);
    private static final Box UNKNOWN = new Box(-1);

    /** The move that hides the coin there, or opens it. */
    public record Box(int number) implements Move, Cell {
        @Override
        public String toString() {
            return "box" + number;
        }
    }

    public record Boxes(Side toMove, Box coin, List<Box> opened) implements Board {}

    @Override
    public Boxes start() {
        return new Boxes(Side.BLACK, NONE, List.of());
    }

    @Override
    public List<Move> legalMoves(Boxes boxes) {
        return boxes.toMove == Side.BLACK && !boxes.coin.equals(NONE) ? List.of(LOCK) : List.copyOf(shut(boxes));
    }

    @Override
    public Boxes play(Boxes boxes, Move move) {
        if (!(move instanceof Box box)) {
            return new Boxes(Side.WHITE, boxes.coin, boxes.opened);
        }
        return boxes.toMove == Side.BLACK
                ? new Boxes(Side.BLACK, box, boxes.opened)
                : new Boxes(
                        Side.WHITE,
                        boxes.coin,
                        Stream.concat(boxes.opened.stream(), Stream.of(box)).toList());
    }

    @Override
    public Optional<Outcome> outcome(Boxes boxes) {
        if (boxes.opened.contains(boxes.coin)) {
            return Optional.of(Outcome.win(Side.WHITE, "found the coin"));
        }
        return boxes.opened.size() == 2 ? Optional.of(Outcome.win(Side.BLACK, "kept the coin")) : Optional.empty();
    }

    @Override
    public View view(Boxes boxes) {
        return View.of(ALL.stream()
                .map(box -> Place.of(box, box.number, 0, Place.Shape.SQUARE)
                        .withText(box.equals(boxes.coin) ? "$" : boxes.opened.contains(box) ? "-" : ""))
                .toList());
    }

    @Override
    public Boxes seenBy(Boxes boxes, int seat) {
        return seat == 0 || boxes.coin.equals(NONE) ? boxes : new Boxes(boxes.toMove, UNKNOWN, boxes.opened);
    }

    @Override
    public Move moveSeenBy(Boxes boxes, Move move, int seat) {
        return seat != 0 && boxes.coin.equals(NONE) ? UNSEEN : move;
    }

    @Override
    public Boxes sample(Boxes seen, RandomGenerator random) {
        List<Box> shut = shut(seen);
        return seen.coin.equals(UNKNOWN)
                ? new Boxes(seen.toMove, shut.get(random.nextInt(shut.size())), seen.opened)
                : seen;
    }

    private static List<Box> shut(Boxes boxes) {
        return ALL.stream().filter(box -> !boxes.opened.contains(box)).toList();
    }
}
