package dev.plyboard.testing;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Roll;
import dev.plyboard.api.Side;
import dev.plyboard.api.Totals;
import dev.plyboard.api.capability.DiceGame;
import dev.plyboard.api.view.Die;
import dev.plyboard.api.view.View;
import java.util.List;
import java.util.Optional;

/** For tests that need luck: each throws two dice, and goes on by their sum or by one step, until one reaches thirty. */
public class DiceRace extends DiceGame<DiceRace.Track> {
    public static final Move RUN = Move.named("run");
    public static final Move STEP = Move.named("step");

    /** The dice are none until they are thrown. */
    public record Track(Side toMove, Totals steps, Roll dice) implements Board {}

    @Override
    public Track start() {
        return new Track(Side.FIRST, Totals.of(0, 0), Roll.of());
    }

    @Override
    public List<Move> legalMoves(Track track) {
        return track.dice.faces().isEmpty() ? Roll.all(2) : List.of(RUN, STEP);
    }

    @Override
    public Track play(Track track, Move move) {
        return move instanceof Roll roll
                ? new Track(track.toMove, track.steps, roll)
                : new Track(
                        track.toMove.opponent(),
                        track.steps.plus(track.toMove, move.equals(RUN) ? track.dice.total() : 1),
                        Roll.of());
    }

    @Override
    public Optional<Outcome> outcome(Track track) {
        return track.steps.highest() < 30 ? Optional.empty() : Optional.of(track.steps.asOutcome("home first"));
    }

    @Override
    public View view(Track track) {
        return View.of(List.of())
                .withDice(
                        track.toMove,
                        track.dice.faces().isEmpty() ? List.of(Die.UNKNOWN, Die.UNKNOWN) : track.dice.faces())
                .withCounters("steps", track.steps);
    }
}
