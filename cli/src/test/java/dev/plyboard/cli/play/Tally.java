package dev.plyboard.cli.play;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.api.SimpleGame;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.View;
import java.util.List;
import java.util.Optional;

/** Three players add 0, 1 or 2 to a sum, and whoever reaches 5 wins. Its rules throw when the sum becomes 4. */
final class Tally extends SimpleGame<Tally.Sum, Move> {
    record Sum(int value, Side toMove) implements Board {}

    @Override
    public List<Look> sides() {
        return Look.colours(3);
    }

    @Override
    public Sum start() {
        return new Sum(0, Side.FIRST);
    }

    @Override
    public List<Move> legalMoves(Sum sum) {
        return List.of(Move.named("0"), Move.named("1"), Move.named("2")).subList(sum.value == 0 ? 0 : 1, 3);
    }

    @Override
    public Sum play(Sum sum, Move move) {
        return new Sum(sum.value + Integer.parseInt(move.toString()), sum.toMove.next(3));
    }

    @Override
    public Optional<Outcome> outcome(Sum sum) {
        if (sum.value == 4) {
            throw new IllegalStateException("four is unlucky");
        }
        return sum.value < 5 ? Optional.empty() : Optional.of(Outcome.win(sum.toMove.previous(3), "reached five"));
    }

    @Override
    public View view(Sum sum) {
        return View.of(List.of()).withCounter("sum", "" + sum.value);
    }
}
