package dev.plyboard.engine.conformance;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Positions;
import dev.plyboard.api.capability.Theme;
import dev.plyboard.api.cursor.Dice;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * All that one viewer gets to know of a move and the board after it, by the name of each part.
 *
 * @param shown what a person is shown, and so what the game means to tell
 * @param given what is there for a program, or for one who asks
 * @param sample a sample of the board, from fixed random numbers
 */
record Observation(Map<String, Object> shown, Map<String, Object> given, Object sample) {
    /** What an array prints of its address. */
    private static final Pattern ADDRESS = Pattern.compile("@\\p{XDigit}+");

    /** Plays the move and looks at once, so that anything that the game has noted in its own fields is of this board. */
    static <B extends Board, M extends Move> Observation after(
            Viewpoint<B, M> viewer, B before, M move, List<String> typed) {
        Game<B, M> game = viewer.game();
        Map<String, Object> shown = new LinkedHashMap<>();
        Map<String, Object> given = new LinkedHashMap<>();
        shown.put("text of the move", viewer.text(before, move));
        M seenMove = viewer.seen(before, move);
        B seen = viewer.seen(game.rules().play(before, move));
        shown.put("turn", "seat " + game.rules().seatToMove(seen) + (viewer.isChanceTurn(seen) ? " rolls" : " moves"));
        shown.put("view", game.view(seen));

        given.put("path of the move", seenMove.path());
        given.put("move", seenMove);
        for (Theme<B, M> theme : game.<Theme<B, M>>capabilities(Theme.class)) {
            given.put("view in the theme " + theme.id(), theme.view(seen));
        }
        game.<Positions<B>>capability(Positions.class)
                .ifPresent(positions -> given.put("position text", positions.writePosition(seen)));
        if (viewer.chooses(seen)) {
            given.put("list of legal moves", game.rules().legalMoves(seen));
            given.put("list of unlisted moves", game.rules().unlistedMoves(seen));
            typed.forEach(text -> given.put("answer to " + text, TypedMoves.answer(game, seen, text)));
        }
        given.put("board", seen);
        given.put("board's toString", ADDRESS.matcher(seen.toString()).replaceAll(""));
        return new Observation(shown, given, viewer.sample(seen, new Dice(0)));
    }

    /** The first part that differs, and how: "view: at a1". */
    Optional<String> differenceFrom(Observation other) {
        return difference(shown, other.shown).or(() -> difference(given, other.given));
    }

    private static Optional<String> difference(Map<String, Object> mine, Map<String, Object> theirs) {
        return mine.entrySet().stream()
                .filter(part -> !part.getValue().equals(theirs.get(part.getKey())))
                .findFirst()
                .map(part -> part.getKey() + ": "
                        + Mismatch.between(part.getValue(), theirs.getOrDefault(part.getKey(), "")));
    }
}
