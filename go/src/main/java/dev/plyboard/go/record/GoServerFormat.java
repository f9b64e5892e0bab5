package dev.plyboard.go.record;

import dev.plyboard.api.Game;
import dev.plyboard.engine.record.format.RecordFormat;
import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.sgf.SgfGame;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** A Go server's own format, which is read as the SGF that says the same. */
abstract class GoServerFormat implements RecordFormat.ReadOnly<SgfGame> {

    private final String id;
    private final Pattern start;

    /** A format whose games begin where a pattern matches. */
    GoServerFormat(String id, Pattern start) {
        this.id = id;
        this.start = start;
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final OptionalInt recognise(String beginning) {
        return RecordFormat.startOf(start, beginning);
    }

    /** Passes over the lines before the next game, and says whether there is one. */
    final boolean skipToGame(RecordInput input) {
        while (input.hasLineBefore(start)) {
            input.skipLine();
        }
        return !input.atEnd();
    }

    @Override
    public final List<Transcript<?, ?>> read(SgfGame parsed, Game<?, ?> game, Request request) {
        return new GoSgf().read(parsed, game, request);
    }
}
