package dev.plyboard.gomoku.record;

import dev.plyboard.api.Game;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.Branches;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.Evidence;
import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.record.format.RecordFormat;
import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.record.format.RecordLimits;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.text.PlainText;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Nothing but the moves of one game, as Gomoku sites copy them: {@code h8i9j10}, or with spaces, commas or numbers. */
public final class PastedMoves implements RecordFormat.ReadOnly<Entry> {
    /** A move, or what may stand between two. */
    private static final Pattern PIECE =
            Pattern.compile("(?i)(pass|[a-z]\\d{1,2}+(?!\\d))|[\\s\\h\\uFEFF,;]++|\\d{1,3}+\\.|\\x1A\\z");

    private static final String CENTRE = "h8";

    @Override
    public String id() {
        return "moves";
    }

    @Override
    public OptionalInt recognise(String beginning) {
        Branches moves = new Branches(new Entry(1, Action.NONE));
        return collect(beginning, 1, moves).isEmpty() && !moves.isAtStart() ? OptionalInt.of(0) : OptionalInt.empty();
    }

    @Override
    public Optional<Entry> parse(RecordInput input) {
        Entry root = new Entry(1, Action.NONE);
        Branches moves = new Branches(root);
        try {
            while (!input.atEnd()) {
                int line = input.line();
                String text = input.readLine();
                if (input.isGameTooLarge()) {
                    throw RecordLimits.gameTooLarge(line);
                }
                String rest = collect(text, line, moves);
                if (!rest.isEmpty()) {
                    throw new RecordException(line, "'" + PlainText.excerpt(rest) + "' is no move such as h8");
                }
            }
        } catch (RecordException fault) {
            // What follows a fault is no other game.
            while (!input.atEnd()) {
                input.readLine();
            }
            throw fault;
        }
        return moves.isAtStart() ? Optional.empty() : Optional.of(root);
    }

    /** Adds the moves that a text starts with, and returns the rest of it. */
    private static String collect(String text, int line, Branches moves) {
        Matcher piece = PIECE.matcher(text);
        int at = 0;
        while (piece.region(at, text.length()).lookingAt()) {
            if (piece.group(1) != null) {
                moves.add(new Entry(line, new Action.Play(Optional.empty(), piece.group(1))));
            }
            at = piece.end();
        }
        return text.substring(at);
    }

    @Override
    public String gameOf(Entry root) {
        return "bare moves";
    }

    /** Other games spell their moves alike, so only a start in the centre is taken for Gomoku unasked. */
    @Override
    public List<Transcript<?, ?>> read(Entry root, Game<?, ?> game, Request request) {
        Action.Play opening = (Action.Play) root.children().get(0).action();
        if (!request.singlesOut(game) && !opening.text().equalsIgnoreCase(CENTRE)) {
            return List.of();
        }
        Transcript<?, ?> moves = new Transcript<>(game, root);
        moves.mayEndOnAFoul();
        moves.rate(Evidence.LIKELY, !request.singlesOut(game), true);
        return VariantNames.choices(request.choice(), Optional.empty()).stream()
                .<Transcript<?, ?>>map(choice -> moves.under(choice.applyTo(game)))
                .toList();
    }
}
