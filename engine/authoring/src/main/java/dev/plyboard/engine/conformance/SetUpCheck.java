package dev.plyboard.engine.conformance;

import static dev.plyboard.engine.conformance.Requirement.EDITING;
import static dev.plyboard.engine.conformance.Requirement.POSITION_TEXT;
import static dev.plyboard.engine.conformance.UnmetRequirement.unlessRefused;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Editing;
import dev.plyboard.api.capability.Positions;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.tree.Watchdog;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Position text and editing, where a game offers them. */
final class SetUpCheck<B extends Board, M extends Move> implements Check<B, M> {
    private static final List<String> JUNK = List.of("", "?", "/ /", "X b w", ":", "99999999999");

    @Override
    public void examine(ObservedBoard<B, M> now) {
        Optional<Positions<B>> positions = now.game().capability(Positions.class);
        if (positions.isPresent() && now.isDueForItsSize()) {
            roundTrip(now, positions.get());
        }
        if (positions.isPresent() && now.ply() == 0) {
            for (String text : JUNK) {
                String occasion = " when '" + text + "' was given as a position";
                unlessRefused(
                        BadInputException.class, occasion, () -> positions.get().readPosition(text));
            }
        }
        Optional<Editing<B, M>> editing = now.game().capability(Editing.class);
        if (editing.isPresent() && now.isRarelyDue()) {
            // A game may refuse a set-up, such as a man on the row where it would have been crowned.
            unlessRefused(BadInputException.class, "", () -> giveTurns(now, editing.get()));
            for (Place place : now.sample(now.view().places(), 1)) {
                unlessRefused(BadInputException.class, "", () -> edit(now, editing.get(), place.cell()));
            }
        }
    }

    /** The text drops the history of repetitions, which only ever forbids moves and ends games. */
    private void roundTrip(ObservedBoard<B, M> now, Positions<B> positions) {
        String text = positions.writePosition(now.board());
        now.require(POSITION_TEXT, text.lines().count() == 1, "the position '{}' is not one line", text);
        ObservedBoard<B, M> read;
        try {
            read = now.at(positions.readPosition(text));
        } catch (BadInputException refused) {
            throw now.fault(POSITION_TEXT, "the game's own position '{}' is refused: {}", text, refused.toString());
        }
        String again = positions.writePosition(read.board());
        now.require(POSITION_TEXT, again.equals(text), "the position '{}' is read as '{}'", text, again);
        now.require(POSITION_TEXT, read.toMove() == now.toMove(), "'{}' is read with another side to move", text);
        now.require(
                POSITION_TEXT, pieces(read.view()).equals(pieces(now.view())), "'{}' is read with other pieces", text);
        now.require(
                POSITION_TEXT,
                now.isOver() || (!read.isOver() && read.legal().containsAll(now.moves())),
                "'{}' is read as a position that lacks some of the legal moves",
                text);
    }

    private void giveTurns(ObservedBoard<B, M> now, Editing<B, M> editing) {
        Map<Cell, Piece> expected = pieces(now.view());
        for (int index = 0; index < now.game().sides().size(); index++) {
            Side side = Side.of(index);
            B given = editing.giveTurn(now.board(), side);
            now.require(EDITING, given.toMove() == side, "giveTurn does not give {} the turn", side);
            now.require(EDITING, pieces(now.game().view(given)).equals(expected), "giveTurn changes the pieces");
        }
    }

    private void edit(ObservedBoard<B, M> now, Editing<B, M> editing, Cell cell) {
        Watchdog.beat();
        Map<Cell, Piece> expected = pieces(now.view());
        expected.remove(cell);
        Map<Cell, Piece> cleared = pieces(now.game().view(editing.clear(now.board(), cell)));
        now.require(EDITING, cleared.equals(expected), "clear does not empty {} and nothing else", cell);
        for (Piece piece : editing.pieces()) {
            Map<Cell, Piece> found = pieces(now.game().view(editing.put(now.board(), cell, piece)));
            Piece put = found.remove(cell);
            now.require(
                    EDITING,
                    put != null && put.side() == piece.side() && found.equals(expected),
                    "put does not set a {} of {} on {} and leave the rest",
                    piece.kind(),
                    piece.side(),
                    cell);
        }
    }

    private static Map<Cell, Piece> pieces(View view) {
        Map<Cell, Piece> pieces = new HashMap<>();
        view.places().forEach(place -> place.piece().ifPresent(piece -> pieces.put(place.cell(), piece)));
        return pieces;
    }
}
