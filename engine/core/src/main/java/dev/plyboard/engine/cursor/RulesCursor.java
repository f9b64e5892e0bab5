package dev.plyboard.engine.cursor;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Rules;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.api.capability.RandomPlay;
import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.api.cursor.Cursor.Playout;
import dev.plyboard.api.cursor.Cursors;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.cursor.MoveList;
import dev.plyboard.api.grid.PointList;
import dev.plyboard.engine.tree.BrokenRulesException;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The cursor that any game gets from its rules alone. A move's code is its place among the legal moves. */
public final class RulesCursor<B extends Board, M extends Move> implements Cursor<B, M> {
    private final Game<B, M> game;
    private final Rules<B, M> rules;
    private final Optional<RandomPlay<B, M>> randomPlay;
    private final @Nullable Chance<B, M> chance;
    private Frame<B, M> frame;

    public RulesCursor(Game<B, M> game, B board) {
        this.game = game;
        rules = game.rules();
        randomPlay = game.capability(RandomPlay.class);
        chance = Chance.in(game).orElse(null);
        frame = new Frame<>(board, null);
    }

    /** The game's own cursor on this board if it has one, else one of these. */
    public static <B extends Board, M extends Move> Cursor<B, M> orFaster(Game<B, M> game, B board) {
        Optional<Cursors<B, M>> cursors = game.capability(Cursors.class);
        return cursors.flatMap(own -> own.cursorAt(board)).orElseGet(() -> new RulesCursor<>(game, board));
    }

    @Override
    public void moves(MoveList into) {
        into.clear();
        for (int code = 0, count = legalMoves().size(); code < count; code++) {
            into.add(code);
        }
    }

    @Override
    public void play(int move) {
        frame = new Frame<>(after(frame.board, move(move)), frame);
    }

    @Override
    public void undo() {
        if (frame.previous == null) {
            throw new IllegalStateException("no move to take back");
        }
        frame = frame.previous;
    }

    @Override
    public int seatToMove() {
        return rules.seatToMove(frame.board);
    }

    @Override
    public int result() {
        Optional<Outcome> outcome = outcome(frame.board);
        if (outcome.isEmpty()) {
            return ONGOING;
        }
        return outcome.get().onClaim() ? DRAW_ON_CLAIM : winningSeat(frame.board, outcome.get());
    }

    @Override
    public long hash() {
        return frame.board.hashCode() * 0x9E3779B97F4A7C15L;
    }

    @Override
    public M move(int code) {
        return legalMoves().get(code);
    }

    @Override
    public B board() {
        return frame.board;
    }

    @Override
    public Playout playout(Dice dice) {
        return playout(dice, () -> false);
    }

    /** A random game that is given up as drawn when there is no time to finish it. */
    public Playout playout(Dice dice, BooleanSupplier outOfTime) {
        B board = frame.board;
        RandomPlay<B, M> policy = randomPlay.orElse(null);
        int limit = policy == null ? LONGEST_PLAYOUT : policy.moveLimit(board);
        for (int played = 0; ; played++) {
            Optional<Outcome> outcome = outcome(board);
            if (outcome.isPresent()) {
                return new Playout(winningSeat(board, outcome.get()), played);
            } else if (played == limit) {
                return new Playout(policy == null ? DRAW : winningSeat(board, policy.adjudicate(board)), played);
            } else if (played % 8 == 7 && outOfTime.getAsBoolean()) {
                return new Playout(DRAW, played);
            }
            if (chance != null && chance.isChanceTurn(board)) {
                board = after(board, Chance.draw(chance, board, legalMoves(board), dice));
            } else {
                board = after(board, policy == null ? anyMove(board, dice) : policy.randomMove(board, dice));
            }
        }
    }

    @SuppressWarnings("unchecked") // The points in a list of moves are moves.
    private M anyMove(B board, Dice dice) {
        List<M> moves = legalMoves(board);
        return (List<?>) moves instanceof PointList points ? (M) points.any(dice) : moves.get(dice.below(moves.size()));
    }

    // A try block costs nothing until something is thrown, which a shared method taking a lambda could not promise.
    private B after(B board, M move) {
        try {
            return rules.play(board, move);
        } catch (RuntimeException e) {
            throw BrokenRulesException.on(game, board, Optional.of(move), e);
        }
    }

    private Optional<Outcome> outcome(B board) {
        try {
            return rules.outcome(board);
        } catch (RuntimeException e) {
            throw BrokenRulesException.on(game, board, Optional.empty(), e);
        }
    }

    private int winningSeat(B board, Outcome outcome) {
        return outcome.winner().map(side -> rules.seatOf(board, side)).orElse(DRAW);
    }

    private List<M> legalMoves() {
        if (frame.moves == null) {
            frame.moves = legalMoves(frame.board);
        }
        return frame.moves;
    }

    private List<M> legalMoves(B board) {
        try {
            return rules.legalMoves(board);
        } catch (RuntimeException e) {
            throw BrokenRulesException.on(game, board, Optional.empty(), e);
        }
    }

    private static final class Frame<B, M> {
        final B board;
        final @Nullable Frame<B, M> previous;

        @Nullable
        List<M> moves;

        Frame(B board, @Nullable Frame<B, M> previous) {
            this.board = board;
            this.previous = previous;
        }
    }
}
