package dev.plyboard.checkers.trace;

import dev.plyboard.api.Outcome;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Trace;
import dev.plyboard.api.grid.Point;
import dev.plyboard.checkers.rules.Checker;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.checkers.rules.CheckersRules;
import java.util.List;
import java.util.Optional;

/** The rules of checkers, telling what they have found. */
public record TracedRules(CheckersRules rules, Trace trace) implements Rules<CheckersBoard, CheckersMove> {

    @Override
    public CheckersBoard start() {
        return rules.start();
    }

    @Override
    public List<CheckersMove> legalMoves(CheckersBoard board) {
        var unused = new TracedCaptures(board.position(), rules, trace).all();
        List<CheckersMove> legal = rules.legalMoves(board);
        List<Point> resting = board.position().piecesOf(board.toMove()).stream()
                .filter(square -> board.kingSteps().mustRest(square, rules))
                .toList();
        if (rules.captureIsCompulsory() && legal.stream().anyMatch(CheckersMove::isCapture)) {
            in("legalMoves", "return captures")
                    .step("Capturing is compulsory, so {} must play one of: {}", board.toMove(), legal);
        } else if (!resting.isEmpty()) {
            in("legalMoves", "new Steps")
                    .step(
                            "{} has no capture, and may step with any piece but the king on {}, which must rest",
                            board.toMove(),
                            resting);
        } else {
            in("legalMoves", "new Steps")
                    .step("{} has no capture that must be made, so any step is allowed", board.toMove());
        }
        return legal;
    }

    @Override
    public Optional<Violation> check(CheckersBoard board, CheckersMove move) {
        List<CheckersMove> legal = legalMoves(board);
        in("check", "legal.contains").step("Is {} among the legal moves? They are: {plain}", move, legal);
        return rules.check(board, move);
    }

    @Override
    public CheckersBoard play(CheckersBoard board, CheckersMove move) {
        CheckersBoard next = rules.play(board, move);
        Checker piece = board.grid().get(move.from()).orElseThrow();
        in("play", "with(move.to()")
                .step("The {} goes from {visited:where it stood} to {}", piece.kind(), move.from(), move.to());
        if (move.isCapture()) {
            in("play", "move.victims()").step("Only now are the jumped pieces lifted: {captured}", move.victims());
        }
        if (!next.grid().holds(move.to(), piece)) {
            in("play", "crowned()").step("The man has reached the far row, so it stands on {} as a king", move.to());
        }
        return next;
    }

    @Override
    public Optional<Outcome> outcome(CheckersBoard board) {
        Optional<Outcome> outcome = rules.outcome(board);
        if (outcome.isPresent() && outcome.equals(rules.lossWithNoMove(board))) {
            Side loser = board.toMove();
            in("lossWithNoMove", "blocked =")
                    .step(
                            "{} has no move and loses; pieces left: {}",
                            loser,
                            board.position().piecesOf(loser));
        }
        return outcome;
    }

    private Trace in(String method, String code) {
        return trace.in(CheckersRules.class, method, code);
    }
}
