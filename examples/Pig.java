import dev.plyboard.api.*;
import dev.plyboard.api.capability.*;
import dev.plyboard.api.view.*;
import java.util.*;

/** As in Scarne on Dice: roll as often as you dare, and hold to bank the stake. A one loses it. 100 banked wins. */
public class Pig extends DiceGame<Pig.Turn> {
    private static final Move ROLL = Move.named("roll"), HOLD = Move.named("hold");

    public record Turn(Side toMove, Totals banked, int stake, int die, boolean rolling) implements Board {}

    @Override
    public String summary() {
        return "Roll for points, and stop before a one.";
    }

    @Override
    public Turn start() {
        return new Turn(Side.FIRST, Totals.of(0, 0), 0, Die.UNKNOWN, false);
    }

    @Override
    public List<Move> legalMoves(Turn turn) {
        return turn.rolling ? Roll.all(1) : turn.stake == 0 ? List.of(ROLL) : List.of(ROLL, HOLD);
    }

    @Override
    public Turn play(Turn turn, Move move) {
        int die = move instanceof Roll roll ? roll.total() : Die.UNKNOWN;
        Totals banked = move.equals(HOLD) ? turn.banked.plus(turn.toMove, turn.stake) : turn.banked;
        return move.equals(HOLD) || die == 1
                ? new Turn(turn.toMove.opponent(), banked, 0, die, false)
                : new Turn(turn.toMove, banked, turn.stake + die, die, move.equals(ROLL));
    }

    @Override
    public Optional<Outcome> outcome(Turn turn) {
        return turn.banked.highest() < 100 ? Optional.empty() : Optional.of(turn.banked.asOutcome("100 banked"));
    }

    @Override
    public View view(Turn turn) {
        return View.ofDice(turn.die).withCounters("banked", turn.banked).withCounter("stake", turn.stake);
    }
}
