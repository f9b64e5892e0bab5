package dev.plyboard.engine.record;

import dev.plyboard.api.Board;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Editing;
import dev.plyboard.api.capability.Scoring;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.record.format.Warnings;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.util.List;
import java.util.Optional;

/**
 * Plays one move of a record. A record is history: people play on past what the rules allow, so some faults get a
 * warning and no more, unless the reading is strict.
 */
record MoveReplayer<B extends Board, M extends Move>(
        Transcript<B, M> transcript,
        Node<B, M> node,
        Entry entry,
        Action.Play play,
        boolean mainLine,
        boolean strict,
        Warnings warnings) {
    private static final int LONGEST_MOVE = 200;

    /** The node after the entry's move, or a {@link RecordException}. */
    Node<B, M> next() {
        node.requireWhole();
        try {
            B board = pastTheEnd();
            Side side = play.side().orElse(board.toMove());
            board = side == board.toMove() ? board : outOfTurn(board, side);
            M move = meaning(board);
            Optional<Violation> violation = rules().check(board, move);
            B next = violation.isEmpty() ? rules().play(board, move) : forced(board, move, violation.get());
            return node.addUnchecked(new Step.Play<>(side, move), next);
        } catch (IllegalMoveException e) {
            throw new RecordException(fault(e.violation()));
        }
    }

    /** Play may resume in place of a count, and may pass a draw that nobody claimed. */
    private B pastTheEnd() {
        if (node.awaitsAgreement()) {
            // The outcome would be a count of the whole board, only to be thrown away.
            return scoring().orElseThrow().resume(node.board());
        }
        Optional<Outcome> outcome = node.outcome();
        if (outcome.isEmpty()) {
            return node.board();
        }
        B resumed = scoring().map(count -> count.resume(node.board())).orElse(node.board());
        boolean endedOnTheBoard = outcome.equals(rules().outcome(node.board()));
        if (endedOnTheBoard && rules().outcome(resumed).isEmpty()) {
            return resumed;
        }
        Violation over = Violation.of(
                Violation.GAME_OVER, "the game is over. {}", new Narrator<>(node.game()).announce(outcome.get()));
        if (!outcome.get().onClaim()) {
            throw new IllegalMoveException(over);
        } else if (strict || node.parent().flatMap(Node::outcome).isEmpty()) {
            forgive(over);
        }
        return resumed;
    }

    private B outOfTurn(B board, Side side) {
        Violation violation = Violation.of("out-of-turn", "{} moves, but it is {}'s turn", side, board.toMove());
        Editing<B, M> editing = editing()
                .filter(Editing::forgivesMovesOutOfTurn)
                .orElseThrow(() -> new IllegalMoveException(violation));
        forgive(violation);
        return editing.giveTurn(board, side);
    }

    private M meaning(B board) {
        String text = play.text();
        if (text.length() > LONGEST_MOVE) {
            throw new IllegalMoveException(
                    Violation.of(Violation.MALFORMED, "'{}' is too long for a move", PlainText.excerpt(text)));
        }
        List<M> readings = transcript.readings(board, text);
        if (readings.size() == 1) {
            return readings.get(0);
        }
        List<M> fitting = new AmbiguousMoves<>(transcript).fitting(board, readings, entry);
        if (fitting.size() != 1) {
            throw new IllegalMoveException(Violation.of(
                    "ambiguous", "{} could be any of {}, and the later moves do not settle it", text, readings));
        }
        String template = "{} could be any of {}; only {} fits the later moves";
        forgive(Violation.of("ambiguous", template, text, readings, fitting));
        return fitting.get(0);
    }

    private B forced(B board, M move, Violation violation) {
        Optional<B> lost = lostByFoul(board, move);
        if (lost.isPresent()) {
            return lost.get();
        }
        B next = editing()
                .flatMap(editing -> editing.force(board, move, violation))
                .orElseThrow(() -> new IllegalMoveException(violation));
        forgive(violation);
        return next;
    }

    /** A foul that ends its line has lost the game. On the main line, the record must bear that out. */
    private Optional<B> lostByFoul(B board, M move) {
        for (Entry later = entry;
                !later.children().isEmpty();
                later = later.children().get(0)) {
            if (!later.children().get(0).action().equals(Action.NONE)) {
                return Optional.empty();
            }
        }
        return editing()
                .flatMap(editing -> editing.loseByFoul(board, move))
                .filter(lost -> !mainLine
                        || rules().outcome(lost)
                                .flatMap(Outcome::winner)
                                .filter(transcript::allowsWinByFoul)
                                .isPresent());
    }

    private void forgive(Violation violation) {
        if (strict) {
            throw new IllegalMoveException(violation);
        } else if (mainLine) {
            warnings.add(() -> fault(violation).describe() + " (" + violation.rule() + "; played on)");
        }
    }

    private Fault fault(Violation violation) {
        String message = new Narrator<>(node.game()).message(node.board(), violation);
        return Fault.illegal(violation.rule(), entry.line(), node.ply() + 1, play.text(), message);
    }

    private Optional<Scoring<B>> scoring() {
        return node.game().capability(Scoring.class);
    }

    private Optional<Editing<B, M>> editing() {
        return node.game().capability(Editing.class);
    }

    private Rules<B, M> rules() {
        return node.game().rules();
    }
}
