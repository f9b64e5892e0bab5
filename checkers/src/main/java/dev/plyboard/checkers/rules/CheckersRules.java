package dev.plyboard.checkers.rules;

import dev.plyboard.api.Outcome;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Trace;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules that all variants share. Where they differ, the {@link RuleBook} is asked. */
public final class CheckersRules implements Rules<CheckersBoard, CheckersMove> {
    private final RuleBook book;
    private final Trace trace;

    public CheckersRules(RuleBook book, Trace trace) {
        this.book = book;
        this.trace = trace;
    }

    @Override
    public CheckersBoard start() {
        return CheckersBoard.of(book.squares().openingPosition(), book.firstToMove());
    }

    /** A side that can capture must capture. Otherwise it moves a piece to an empty square. */
    @Override
    public List<CheckersMove> legalMoves(CheckersBoard board) {
        List<CheckersMove> captures = new Captures(board.position(), book, trace).legal();
        if (book.captureIsCompulsory() && !captures.isEmpty()) {
            trace.step("Capturing is compulsory, so {} must play one of: {}", board.toMove(), captures);
            return captures;
        }
        trace.step("{} has no capture that must be made, so any step is allowed", board.toMove());
        return Stream.concat(captures.stream(), new Steps(board.position(), book).all().stream())
                .toList();
    }

    @Override
    public Optional<Violation> check(CheckersBoard board, CheckersMove move) {
        List<CheckersMove> legal = legalMoves(board);
        trace.step("Is {} among the legal moves? They are: {plain}", move, legal);
        return legal.contains(move)
                ? Optional.empty()
                : Optional.of(new Referee(board.position(), book, legal).faultOf(move));
    }

    /** The piece goes to the end of its route, and only then do the captured pieces leave the board. */
    @Override
    public CheckersBoard play(CheckersBoard board, CheckersMove move) {
        Checker piece = board.position().pieceOn(move.from());
        trace.step("The {} goes from {visited} to {}", piece.kind(), move.from(), move.to());
        if (move.isCapture()) {
            trace.step("Only now are the jumped pieces lifted: {captured}", move.victims());
        }
        if (piece.isMan() && earnsCrown(move, piece.side())) {
            trace.step("The man has reached the far row, so it stands on {} as a king", move.to());
            piece = piece.crowned();
        }
        Grid<Checker> grid =
                board.grid().without(move.from()).with(move.to(), piece).without(move.victims());
        return board.next(grid, move.victims().size(), book);
    }

    /** A man is crowned when its move ends on the far row. In some variants it is enough to touch that row. */
    private boolean earnsCrown(CheckersMove move, Side side) {
        List<Point> squares = book.crownsInMidCapture() ? move.landings() : List.of(move.to());
        return !book.farRowWins()
                && squares.stream().anyMatch(square -> book.squares().isFarRow(square, side));
    }

    /** A win outranks a draw that falls due with the same move. */
    @Override
    public Optional<Outcome> outcome(CheckersBoard board) {
        return raceWonBy(board.toMove().opponent(), board)
                .or(() -> raceWonBy(board.toMove(), board))
                .or(() -> lossWithNoMove(board.position()))
                .or(() -> board.drawCounts().draw(board.position(), book));
    }

    /** Where the game is a race, the first man on the far row wins. */
    private Optional<Outcome> raceWonBy(Side side, CheckersBoard board) {
        if (!book.farRowWins()) {
            return Optional.empty();
        }
        return board.position().piecesOf(side).stream()
                .filter(square -> book.squares().isFarRow(square, side))
                .findFirst()
                .map(square -> Outcome.win(side, "a man reached the far row").marking(List.of(square)));
    }

    /** A side that cannot move loses, whether its pieces are all taken or all blocked. */
    private Optional<Outcome> lossWithNoMove(Position position) {
        if (new Steps(position, book).exist()
                || !new Captures(position, book, Trace.OFF).all().isEmpty()) {
            return Optional.empty();
        }
        List<Point> blocked = position.piecesOf(position.toMove());
        trace.step("{} has no move and loses; pieces left: {}", position.toMove(), blocked);
        String reason = blocked.isEmpty() ? "every opposing piece is captured" : "every opposing piece is blocked";
        return Optional.of(Outcome.win(position.toMove().opponent(), reason).marking(blocked));
    }
}
