package dev.plyboard.author;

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

/** Black hides a coin in one of five boxes and locks them, and White may open three. Tests add leaks, by way of a note. */
class Coin extends SimpleGame<Coin.Boxes, Move> implements Hidden<Coin.Boxes, Move> {
    static final Move LOCK = Move.named("lock");
    static final int NOT_YET = 0;
    static final int UNKNOWN = -1;
    static final int WHITE = 1;

    record Box(int number) implements Move, Cell {
        @Override
        public String toString() {
            return "box" + number;
        }
    }

    record Boxes(Side toMove, int coin, List<Box> opened, Object note) implements Board {
        Boxes withCoin(int other) {
            return new Boxes(toMove, other, opened, note);
        }

        Boxes withNote(Object other) {
            return new Boxes(toMove, coin, opened, other);
        }
    }

    @Override
    public String title() {
        return "Coin";
    }

    /** What a board notes. Every viewer sees that. */
    Object note(Boxes boxes) {
        return "";
    }

    @Override
    public Boxes start() {
        return new Boxes(Side.BLACK, NOT_YET, List.of(), "");
    }

    @Override
    public List<Move> legalMoves(Boxes boxes) {
        return boxes.toMove == Side.BLACK && boxes.coin != NOT_YET ? List.of(LOCK) : List.copyOf(shut(boxes));
    }

    @Override
    public Boxes play(Boxes boxes, Move move) {
        Boxes next = new Boxes(Side.WHITE, boxes.coin, boxes.opened, "");
        if (move instanceof Box box) {
            next = boxes.coin == NOT_YET
                    ? boxes.withCoin(box.number)
                    : new Boxes(
                            Side.WHITE,
                            boxes.coin,
                            Stream.concat(boxes.opened.stream(), Stream.of(box)).toList(),
                            "");
        }
        return next.withNote(note(next));
    }

    @Override
    public Optional<Outcome> outcome(Boxes boxes) {
        if (boxes.opened.contains(new Box(boxes.coin))) {
            return Optional.of(Outcome.win(Side.WHITE, "found the coin"));
        }
        return boxes.opened.size() == 3 ? Optional.of(Outcome.win(Side.BLACK, "kept the coin")) : Optional.empty();
    }

    @Override
    public View view(Boxes boxes) {
        return View.of(IntStream.rangeClosed(1, 5)
                .mapToObj(Box::new)
                .map(box -> Place.of(box, box.number, 0, Place.Shape.SQUARE)
                        .withText(box.number == boxes.coin ? "$" : boxes.opened.contains(box) ? "-" : ""))
                .toList());
    }

    @Override
    public Boxes seenBy(Boxes boxes, int seat) {
        return seat == 0 || boxes.coin == NOT_YET ? boxes : boxes.withCoin(UNKNOWN);
    }

    @Override
    public Move moveSeenBy(Boxes boxes, Move move, int seat) {
        return seat != 0 && boxes.coin == NOT_YET ? UNSEEN : move;
    }

    @Override
    public Boxes sample(Boxes seen, RandomGenerator random) {
        List<Box> possible = shut(seen).stream()
                .filter(box -> fits(seen.withCoin(box.number)))
                .toList();
        return seen.coin == UNKNOWN ? seen.withCoin(possible.get(random.nextInt(possible.size())).number) : seen;
    }

    private boolean fits(Boxes guess) {
        return note(guess).equals("") || guess.note.equals(note(guess));
    }

    private static List<Box> shut(Boxes boxes) {
        return IntStream.rangeClosed(1, 5)
                .mapToObj(Box::new)
                .filter(box -> !boxes.opened.contains(box))
                .toList();
    }
}
