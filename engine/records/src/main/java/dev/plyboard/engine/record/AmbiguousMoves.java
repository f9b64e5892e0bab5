package dev.plyboard.engine.record;

import dev.plyboard.api.Board;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Rules;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.SetUp;
import dev.plyboard.engine.record.format.Transcript;
import java.util.List;
import java.util.stream.Stream;

/** Tells the readings of an ambiguous move apart by the moves that follow it. */
record AmbiguousMoves<B extends Board, M extends Move>(Transcript<B, M> transcript) {
    /** Later moves may be ambiguous too. A reading that still has this many ways to go on is taken to fit. */
    private static final int MOST_BOARDS = 64;

    /** The readings after which the rest of the entry's line can be played. */
    List<M> fitting(B board, List<M> readings, Entry entry) {
        return readings.stream()
                .filter(move -> fits(transcript.game().rules().play(board, move), entry))
                .toList();
    }

    private boolean fits(B start, Entry ambiguous) {
        List<B> boards = List.of(start);
        Entry entry = ambiguous;
        while (!entry.children().isEmpty() && !boards.isEmpty() && boards.size() <= MOST_BOARDS) {
            entry = entry.children().get(0);
            if (entry.action() instanceof SetUp) {
                break;
            } else if (entry.action() instanceof Action.Play play) {
                boards = boards.stream().flatMap(board -> after(board, play)).toList();
            }
        }
        return !boards.isEmpty();
    }

    private Stream<B> after(B board, Action.Play play) {
        Rules<B, M> rules = transcript.game().rules();
        if (rules.outcome(board).filter(outcome -> !outcome.onClaim()).isPresent()) {
            return Stream.empty();
        }
        try {
            return transcript.readings(board, play.text()).stream()
                    .filter(move -> rules.check(board, move).isEmpty())
                    .map(move -> rules.play(board, move));
        } catch (IllegalMoveException e) {
            return Stream.empty();
        }
    }
}
