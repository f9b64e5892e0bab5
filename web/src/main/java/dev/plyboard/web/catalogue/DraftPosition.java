package dev.plyboard.web.catalogue;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Editing;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.position.PositionJson;
import dev.plyboard.web.position.Start;
import dev.plyboard.web.room.Heading;
import io.javalin.http.ContentTooLargeResponse;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A position being set up. Half-way there it may be one that the rules forbid, and that has no readable text, so the
 * page sends all its edits each time.
 *
 * @param pieces what can be put on the board; none if the game cannot be edited
 * @param turn the degrees clockwise by which the board is turned in play and record
 * @param problem why play cannot begin here
 */
record DraftPosition(
        PositionJson position,
        Start start,
        List<Piece> pieces,
        int turn,
        @Nullable String problem) {
    private static final int MOST_EDITS = 5000;

    /** Empties the board, or gives the turn to a side, or puts on a cell one of the pieces, by its index, or none. */
    record Edit(
            boolean clear,
            @Nullable Integer turn,
            @Nullable String cell,
            @Nullable Integer piece) {}

    static <B extends Board, M extends Move> DraftPosition of(GameTree<B, M> tree, List<Edit> edits) {
        Game<B, M> game = tree.game();
        Optional<Editing<B, M>> editing = game.capability(Editing.class);
        Node<B, M> node = tree.root().lineEnd();
        if (edits.size() > MOST_EDITS) {
            throw new ContentTooLargeResponse("a set-up may hold at most " + MOST_EDITS + " edits");
        } else if (!edits.isEmpty()) {
            Editing<B, M> editor =
                    editing.orElseThrow(() -> new BadInputException(game.title() + " cannot be set up by hand"));
            node = new GameTree<>(game, edited(game, editor, node.board(), edits)).root();
        }
        List<Piece> pieces = editing.map(Editing::pieces).orElse(List.of());
        Heading heading = Heading.of(game);
        int turn = heading.turns().get(heading.bottom().index());
        return new DraftPosition(PositionJson.of(node), Start.at(node), pieces, turn, problemWith(node));
    }

    private static <B extends Board, M extends Move> B edited(
            Game<B, M> game, Editing<B, M> editor, B start, List<Edit> edits) {
        Map<String, Cell> cells = game.view(start).places().stream()
                .collect(
                        Collectors.toMap(place -> game.notation().name(place.cell()), Place::cell, (one, twin) -> one));
        B board = start;
        for (Edit edit : edits) {
            if (edit.clear()) {
                for (Place place : game.view(board).places()) {
                    board = place.piece().isPresent() ? editor.clear(board, place.cell()) : board;
                }
            } else if (edit.turn() != null) {
                board = editor.giveTurn(board, Side.of(index(edit.turn(), game.sides(), "side")));
            } else {
                String name = Requests.required(edit.cell(), "cell");
                Cell cell = Optional.ofNullable(cells.get(name))
                        .orElseThrow(() -> new BadInputException("there is no cell " + PlainText.excerpt(name)));
                board = edit.piece() == null
                        ? editor.clear(board, cell)
                        : editor.put(board, cell, editor.pieces().get(index(edit.piece(), editor.pieces(), "piece")));
            }
        }
        return board;
    }

    private static int index(int index, List<?> among, String what) {
        if (index < 0 || index >= among.size()) {
            throw new BadInputException("a " + what + " runs from 0 to " + (among.size() - 1) + ", not " + index);
        }
        return index;
    }

    private static @Nullable String problemWith(Node<?, ?> node) {
        try {
            PositionText.read(node.game(), Choice.of(node.game().settings()), PositionText.write(node));
            Start.requirePlayable(node);
            return null;
        } catch (BadInputException impossible) {
            return impossible.getMessage();
        }
    }
}
