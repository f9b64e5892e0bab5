package dev.plyboard.bench.workload;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Pass;
import dev.plyboard.api.Rules;
import dev.plyboard.api.capability.Positions;
import dev.plyboard.api.capability.Trace;
import dev.plyboard.api.capability.Traceable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/**
 * Random games of a fixed length, to be replayed on the readable rules. They last by never choosing to end.
 *
 * @param starts by the index of a move: the board that a replay starts afresh from
 */
public record LongGames<B extends Board, M extends Move>(
        Game<B, M> game, int length, List<M> moves, Map<Integer, B> starts) {
    /** How many moves one {@link #replay} makes, whatever the length of the games. */
    public static final int MOVES = 10_000;

    private static final int MOST_ATTEMPTS = 1000;
    private static final int STEPS_A_MOVE = 10;
    private static final int LONGEST_RETREAT = 12;

    LongGames(Game<B, M> game, int length) {
        this(game, length, new ArrayList<>(), new HashMap<>());
        for (int seed = 0; moves.size() < MOVES; seed++) {
            if (seed == MOST_ATTEMPTS) {
                throw new IllegalStateException(game.id() + " seldom lasts " + length + " moves");
            }
            starts.put(moves.size(), game.rules().start());
            attempt(new Random(seed)).ifPresent(moves::addAll);
        }
    }

    /** These games cut into pieces of so many moves. The positions stay the same, and each piece has no history. */
    public LongGames<B, M> cutEvery(int plies) {
        LongGames<B, M> cut = new LongGames<>(game, length, moves, new HashMap<>(starts));
        Optional<Positions<B>> text = game.capability(Positions.class);
        Positions<B> positions = text.orElseThrow();
        B board = game.rules().start();
        for (int index = 0; index < MOVES; index++) {
            board = starts.getOrDefault(index, board);
            if (index % plies == 0) {
                cut.starts.putIfAbsent(index, positions.readPosition(positions.writePosition(board)));
            }
            board = game.rules().play(board, moves.get(index));
        }
        return cut;
    }

    /** Checks each move, plays it and asks for the outcome, as a game tree does. Returns the last board. */
    public B replay() {
        return replay(game.rules());
    }

    /** The same, telling each step to a trace. */
    public B replay(Trace trace) {
        Optional<Traceable<B, M>> traceable = game.capability(Traceable.class);
        return replay(traceable.orElseThrow().rules(trace));
    }

    private B replay(Rules<B, M> rules) {
        B board = rules.start();
        for (int index = 0; index < MOVES; index++) {
            M move = moves.get(index);
            board = starts.getOrDefault(index, board);
            if (rules.check(board, move).isPresent()) {
                throw new IllegalStateException(move + " is refused on replay");
            }
            board = rules.play(board, move);
            if (hasEnded(rules, board)) {
                throw new IllegalStateException(move + " ends the game on replay");
            }
        }
        return board;
    }

    /** Where every move would end the game, as when a last piece must be taken, it backs up and tries another way. */
    private Optional<List<M>> attempt(Random random) {
        Rules<B, M> rules = game.rules();
        List<M> played = new ArrayList<>();
        List<B> boards = new ArrayList<>(List.of(rules.start()));
        for (int steps = 0; played.size() < length && steps < STEPS_A_MOVE * length; steps++) {
            B board = boards.get(played.size());
            Optional<M> move = lastingMove(rules, board, random);
            if (move.isPresent()) {
                played.add(move.get());
                boards.add(rules.play(board, move.get()));
            } else {
                int kept = Math.max(0, played.size() - 1 - random.nextInt(LONGEST_RETREAT));
                played.subList(kept, played.size()).clear();
                boards.subList(kept + 1, boards.size()).clear();
            }
        }
        return played.size() == length ? Optional.of(played) : Optional.empty();
    }

    /** A random move that leaves the game open, and is a pass only if need be. */
    private Optional<M> lastingMove(Rules<B, M> rules, B board, Random random) {
        List<M> choices = new ArrayList<>(rules.legalMoves(board));
        Collections.shuffle(choices, random);
        choices.sort(Comparator.comparing(move -> move == Pass.PASS));
        return choices.stream()
                .filter(move -> !hasEnded(rules, rules.play(board, move)))
                .findFirst();
    }

    /** Nobody claims a draw, as in a record that plays on. */
    private boolean hasEnded(Rules<B, M> rules, B board) {
        return rules.outcome(board).filter(outcome -> !outcome.onClaim()).isPresent();
    }
}
