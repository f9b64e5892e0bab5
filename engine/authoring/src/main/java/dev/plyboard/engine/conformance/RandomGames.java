package dev.plyboard.engine.conformance;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.api.capability.RandomPlay;
import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.Watchdog;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The random games under one choice of settings. */
final class RandomGames<B extends Board, M extends Move> {
    /** A game that need not prove that it ends is stopped once it has cost the whole sampling so many times over. */
    private static final int LONGEST_OVERRUN = 8;

    private final Game<B, M> game;
    private final Sampling sampling;
    private final List<String> opening;
    private final Dice dice;
    private long effort;

    /** Read by the watchdog's thread, if this one gets stuck. */
    volatile CheckedGame<B, M> walk;

    int games;
    long positions;

    RandomGames(Game<B, M> game, Sampling sampling, List<String> opening) {
        this.game = game;
        this.sampling = sampling;
        this.opening = opening;
        walk = new CheckedGame<>(game, sampling.seed(), Check.class);
        dice = new Dice(31 * sampling.seed() + game.settings().toString().hashCode());
    }

    /** Plays until the sampling is spent or a game fails. Then {@link #walk} is that game, and this its fault. */
    Optional<UnmetRequirement> run() {
        if (!opening.isEmpty()) {
            // These may be the moves of a failure that shows only to a thorough look, or when the game stops there.
            play(opening.size(), now -> Optional.empty());
            int played = walk.moves.size();
            if (walk.fault != null) {
                count();
            } else if (played < opening.size() && walk.last != null && !walk.last.isOver()) {
                throw new BadInputException("move " + (played + 1) + ", '" + PlainText.excerpt(opening.get(played))
                        + "', is not a legal move");
            }
        }
        while (walk.fault == null && (games == 0 || (games < sampling.games() && effort < sampling.effort()))) {
            boolean ownWay = games % 2 == 0;
            play(CheckedGame.NEVER, now -> random(now, ownWay));
            count();
        }
        return Optional.ofNullable(walk.fault);
    }

    private void play(int thoroughAt, Function<ObservedBoard<B, M>, Optional<M>> afterOpening) {
        Watchdog.beat();
        walk = new CheckedGame<>(game, sampling.seed(), Check.class);
        walk.run(
                () -> game.rules().start(),
                thoroughAt,
                now -> now.ply() < opening.size() ? opening(now) : afterOpening.apply(now));
    }

    private void count() {
        games++;
        positions += walk.moves.size() + 1;
        effort += walk.effort;
    }

    private Optional<M> opening(ObservedBoard<B, M> now) {
        String text = opening.get(now.ply());
        return now.moves().stream()
                .filter(move -> now.text(move).equalsIgnoreCase(text))
                .findFirst();
    }

    /** Where a game has its own random play, every other game still picks evenly, to reach what that avoids. Rolls go by weight. */
    private Optional<M> random(ObservedBoard<B, M> now, boolean ownWay) {
        Optional<RandomPlay<B, M>> policy = game.capability(RandomPlay.class);
        if (policy.isEmpty()) {
            now.require(
                    Requirement.ENDS,
                    now.ply() < Cursor.LONGEST_PLAYOUT,
                    "a game is not over after {} moves",
                    now.ply());
        } else {
            int limit = Math.min(
                    Cursor.LONGEST_PLAYOUT, policy.get().moveLimit(game.rules().start()));
            if (now.ply() >= limit || walk.effort / LONGEST_OVERRUN > sampling.effort()) {
                return Optional.empty();
            }
        }
        if (now.isChanceTurn()) {
            return Optional.of(Chance.draw(Chance.in(game).orElseThrow(), now.board(), now.moves(), dice));
        } else if (ownWay && policy.isPresent()) {
            return Optional.of(now.randomMove(policy.get(), dice));
        }
        return now.moves().isEmpty()
                ? Optional.empty()
                : Optional.of(now.moves().get(dice.below(now.moves().size())));
    }
}
