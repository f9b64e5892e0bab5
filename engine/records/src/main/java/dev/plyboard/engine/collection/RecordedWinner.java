package dev.plyboard.engine.collection;

import dev.plyboard.api.Side;
import dev.plyboard.engine.record.Replay;
import dev.plyboard.engine.record.tagged.TaggedNote;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.ClaimedResult;
import dev.plyboard.engine.tree.GameTree;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Who won a game, by its record's word in any format, and failing that by its board. No board is counted for this. */
final class RecordedWinner {
    static final String DRAW = "draw";
    static final String UNKNOWN = "";

    private static final Pattern POINTS = Pattern.compile("(\\d)[-:](\\d)");

    private static final Pattern DRAWN = Pattern.compile("0|draw|jigo|1.2-1.2");

    private RecordedWinner() {}

    /** The id of the winning side, {@link #DRAW} or {@link #UNKNOWN}. */
    static String of(Replay<?, ?> replay) {
        Narrator<?, ?> narrator = new Narrator<>(replay.tree().game());
        ClaimedResult claimed = ClaimedResult.of(replay.tree());
        String claim = claimed.text();
        Matcher points = POINTS.matcher(claim);
        Optional<Side> named = claimed.winnerIn(replay.tree().game());
        if (DRAWN.matcher(claim).matches()) {
            return DRAW;
        } else if (points.matches() && !claim.equals("0-0") && narrator.sides().size() == 2) {
            int lead = points.group(1).compareTo(points.group(2));
            Side first = firstSide(replay.tree(), narrator);
            return lead == 0 ? DRAW : narrator.id(lead > 0 ? first : first.opponent());
        } else if (named.isPresent()) {
            return narrator.id(named.get());
        }
        return replay.end().beforeRemarks().awaitsAgreement() || claimed.isVoid()
                ? UNKNOWN
                : replay.end()
                        .result()
                        .map(ended -> ended.winner().map(narrator::id).orElse(ended.isVoid() ? UNKNOWN : DRAW))
                        .orElse(UNKNOWN);
    }

    /** The side that the first figure of a result is for. */
    private static Side firstSide(GameTree<?, ?> tree, Narrator<?, ?> narrator) {
        return TaggedNote.FIRST.valuesIn(tree.root().notes()).stream()
                .flatMap(name -> narrator.side(name).stream())
                .findFirst()
                .orElseGet(() -> tree.game().rules().start().toMove());
    }
}
