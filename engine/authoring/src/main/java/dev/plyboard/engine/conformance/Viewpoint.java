package dev.plyboard.engine.conformance;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.tree.Watchdog;
import java.util.List;
import java.util.stream.IntStream;

/** A seat of a game with secrets, or a spectator. */
record Viewpoint<B extends Board, M extends Move>(Game<B, M> game, Hidden<B, M> secrets, int seat) {

    /** The seats and then a spectator; or nobody where nothing is hidden, as once the game is over. */
    static <B extends Board, M extends Move> List<Viewpoint<B, M>> allAt(ObservedBoard<B, M> now) {
        Game<B, M> game = now.game();
        return Hidden.in(game).filter(secrets -> !now.isOver()).stream()
                .flatMap(secrets -> IntStream.concat(
                                IntStream.range(0, game.sides().size()), IntStream.of(Hidden.SPECTATOR))
                        .mapToObj(seat -> new Viewpoint<>(game, secrets, seat)))
                .toList();
    }

    /** Whether a costly look is due for this viewer. With many seats they take turns. */
    boolean isDueAt(ObservedBoard<B, M> now) {
        int shifts = (game.sides().size() + 1) / 2;
        return now.thorough()
                || (now.isDueForItsSize() && Math.floorMod(seat - now.dice().nextInt(1000), shifts) == 0);
    }

    Viewpoint<B, M> spectator() {
        return new Viewpoint<>(game, secrets, Hidden.SPECTATOR);
    }

    B seen(B board) {
        Watchdog.beat();
        return ObservedBoard.given(secrets.seenBy(board, seat), "seenBy");
    }

    M seen(B board, M move) {
        return ObservedBoard.given(secrets.moveSeenBy(board, move, seat), "moveSeenBy");
    }

    /** A move on a whole board, as this viewer's list of moves has it. */
    String text(B board, M move) {
        return game.notation().write(seen(board), seen(board, move));
    }

    B sample(B seen, Dice dice) {
        Watchdog.beat();
        return ObservedBoard.given(secrets.sample(seen, dice), "sample");
    }

    boolean isChanceTurn(B board) {
        return Chance.in(game).filter(chance -> chance.isChanceTurn(board)).isPresent();
    }

    /** Whether the next move is this viewer's to choose. */
    boolean chooses(B board) {
        return game.rules().seatToMove(board) == seat && !isChanceTurn(board);
    }

    /** Makes calls on this viewer's behalf, and says so if one throws. */
    void looking(Runnable calls) {
        try {
            calls.run();
        } catch (RuntimeException e) {
            throw UnmetRequirement.thrown(e, " on what " + this + " sees");
        }
    }

    @Override
    public String toString() {
        return seat == Hidden.SPECTATOR ? "a spectator" : game.sides().get(seat).name();
    }
}
