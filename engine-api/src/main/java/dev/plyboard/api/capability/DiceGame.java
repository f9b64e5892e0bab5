package dev.plyboard.api.capability;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Roll;
import dev.plyboard.api.SimpleGame;
import dev.plyboard.api.Violation;
import dev.plyboard.api.view.Look;
import java.util.Optional;

/**
 * The short form of a game with dice: wherever its legal moves are {@link Roll}s, the table throws them.
 *
 * <pre>{@code
 * public class Race extends DiceGame<Race.Track> {
 *     public List<Move> legalMoves(Track track) { return track.die() == 0 ? Roll.all(1) : steps(track); }
 *     ...
 * }
 * }</pre>
 */
public abstract class DiceGame<B extends Board> extends SimpleGame<B, Move> implements Chance<B, Move> {
    /** A game with these sides, or with Black and White if none is given. */
    protected DiceGame(Look... sides) {
        super(sides);
    }

    /** Override this where the legal moves take long to find, or depend on a secret. */
    @Override
    public boolean isChanceTurn(B board) {
        return legalMoves(board).get(0) instanceof Roll;
    }

    @Override
    public Optional<Violation> check(B board, Move move) {
        Optional<Violation> violation = super.check(board, move);
        if (violation.isEmpty() || !(move instanceof Roll)) {
            return violation;
        }
        return Optional.of(
                isChanceTurn(board)
                        ? Violation.of("impossible-roll", "the dice cannot show {} here", move)
                        : Violation.of("no-roll", "no dice are thrown here, and nobody chooses what they show"));
    }

    /** Digits are a roll, in any order. */
    @Override
    protected Optional<Move> parse(B board, String text) {
        return text.matches("\\d{1,12}")
                ? Optional.of(
                        Roll.of(text.chars().map(Character::getNumericValue).toArray()))
                : Optional.empty();
    }
}
