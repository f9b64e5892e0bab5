package dev.plyboard.engine.tree;

import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a record's result tag says of how the game ended, in SGF's words: {@code W+R}, {@code B+3.5}, {@code Void}. */
public record ClaimedResult(String text) {
    public static final ClaimedResult NONE = new ClaimedResult("");

    private static final Pattern WIN = Pattern.compile("(\\p{L}+)(\\+.*)?");
    private static final Pattern LOSS =
            Pattern.compile("(\\p{L}+)\\+(r|res|resign|resignation|t|time|timeout|f|forfeit)\\.?");
    private static final Pattern COUNT = Pattern.compile("\\p{L}+\\+\\d.*|0|draw|jigo");

    public ClaimedResult {
        text = Spelling.normalise(text).replaceAll("\\s", "");
    }

    public static ClaimedResult of(GameTree<?, ?> tree) {
        return new ClaimedResult(tree.tags().getOrDefault(GameTree.RESULT, ""));
    }

    /** Whether the game was played to its end and counted. Many records leave out the last passes. */
    public boolean isCount() {
        return COUNT.matcher(text).matches();
    }

    public boolean isVoid() {
        return text.equals("void");
    }

    /** The side that it names as the winner, by as much of its id as tells it from the others. */
    public Optional<Side> winnerIn(Game<?, ?> game) {
        Matcher win = WIN.matcher(text);
        if (!win.matches()) {
            return Optional.empty();
        }
        Narrator<?, ?> narrator = new Narrator<>(game);
        List<Side> named = narrator.sides().stream()
                .filter(side -> narrator.id(side).startsWith(win.group(1)))
                .toList();
        return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
    }

    /** The resignation, timeout or forfeit that is claimed. */
    <M extends Move> Optional<Step<M>> lossIn(Game<?, M> game) {
        Matcher loss = LOSS.matcher(text);
        if (!loss.matches() || game.sides().size() != 2) {
            return Optional.empty();
        }
        return winnerIn(game).map(Side::opponent).<Step<M>>map(loser -> switch (loss.group(2)
                .charAt(0)) {
            case 'r' -> new Step.Resignation<>(loser);
            case 't' -> new Step.Timeout<>(loser);
            default -> new Step.Forfeit<>(loser, "the record says so");
        });
    }
}
