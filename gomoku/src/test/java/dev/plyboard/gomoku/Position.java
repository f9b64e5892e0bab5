package dev.plyboard.gomoku;

import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Settings;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Positions;
import dev.plyboard.api.grid.Diagram;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.gomoku.rules.GomokuBoard;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A board with its game, made from a drawing and asked about in words. */
public record Position(Gomoku game, GomokuBoard board) {
    /** A game from a variant and its options, such as "replace size=7 stones=9". */
    public static Gomoku gomoku(String description) {
        String[] words = description.split(" ");
        Settings settings = Settings.of(words[0]);
        for (String option : List.of(words).subList(1, words.length)) {
            settings = settings.with(option.split("=")[0], option.split("=")[1]);
        }
        return new Gomoku().with(settings);
    }

    public static Position start(String description) {
        Gomoku game = gomoku(description);
        return new Position(game, game.rules().start());
    }

    public static Position blackToPlay(String description, String drawing) {
        return drawn(description, drawing, Side.BLACK);
    }

    public static Position whiteToPlay(String description, String drawing) {
        return drawn(description, drawing, Side.WHITE);
    }

    private static Position drawn(String description, String drawing, Side toMove) {
        return new Position(
                gomoku(description + " size=" + Diagram.sizeOf(drawing)),
                GomokuBoard.of(Diagram.read(drawing), toMove));
    }

    /** The position after these moves, all of which must be legal. */
    public Position after(String moves) {
        Position position = this;
        for (String text : moves.split(" ")) {
            if (position.outcome().isPresent() || position.check(text).isPresent()) {
                throw new AssertionError(text + " is refused on " + position.text());
            }
            position = new Position(game, game.rules().play(position.board, position.move(text)));
        }
        return position;
    }

    public Move move(String text) {
        return game.notation().read(board, text);
    }

    public Optional<Violation> check(String move) {
        try {
            return game.rules().check(board, move(move));
        } catch (IllegalMoveException e) {
            return Optional.of(e.violation());
        }
    }

    /** "legal", or the id of the rule that a move breaks. */
    public String ruling(String move) {
        return check(move).map(Violation::rule).orElse("legal");
    }

    /** The rule that a move breaks, and why. */
    public String refusal(String move) {
        Violation violation = check(move).orElseThrow();
        return violation.rule() + ": " + new Narrator<>(game).message(board, violation);
    }

    public Optional<Outcome> outcome() {
        return game.rules().outcome(board);
    }

    /** The announced outcome, or "ongoing". */
    public String result() {
        return outcome().map(new Narrator<>(game)::announce).orElse("ongoing");
    }

    public String legalMoves() {
        return names(game.rules().legalMoves(board));
    }

    public String text() {
        return game.<Positions<GomokuBoard>>capability(Positions.class)
                .orElseThrow()
                .writePosition(board);
    }

    public static String names(Collection<?> cellsOrMoves) {
        return cellsOrMoves.stream().map(Object::toString).collect(Collectors.joining(" "));
    }
}
