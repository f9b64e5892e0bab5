package dev.plyboard.gomoku.record;

import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.Evidence;
import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.record.format.RecordFormat;
import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.record.format.RecordLimits;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Nothing but the moves of one game, as Gomoku sites copy them: {@code h8i9j10}, or with spaces, commas or numbers. */
public final class PastedMoves implements RecordFormat.ReadOnly<List<PastedMoves.Word>> {
    /** A move, or what may stand between two. */
    private static final Pattern PIECE =
            Pattern.compile("(?i)(pass|[a-z]\\d{1,2}+(?!\\d))|[\\s\\h\\uFEFF,;]++|\\d{1,3}+\\.|\\x1A\\z");

    private static final String CENTRE = "h8";

    /** A move, and the line that it stands on. */
    public record Word(int line, String move) {}

    @Override
    public String id() {
        return "moves";
    }

    @Override
    public OptionalInt recognise(String beginning) {
        List<Word> moves = new ArrayList<>();
        return collect(beginning, 1, moves).isEmpty() && !moves.isEmpty() ? OptionalInt.of(0) : OptionalInt.empty();
    }

    @Override
    public Optional<List<Word>> parse(RecordInput input) {
        List<Word> moves = new ArrayList<>();
        RecordException fault = null;
        while (!input.atEnd()) {
            int line = input.line();
            String text = input.readLine();
            if (fault == null) {
                String rest = collect(text, line, moves);
                if (input.isGameTooLarge()) {
                    fault = RecordLimits.gameTooLarge(line);
                } else if (moves.size() >= RecordLimits.NODES) {
                    fault = RecordLimits.tooManyNodes(line);
                } else if (!rest.isEmpty()) {
                    fault = new RecordException(line, "'" + PlainText.excerpt(rest) + "' is no move such as h8");
                }
            }
        }
        if (fault != null) {
            throw fault;
        }
        return moves.isEmpty() ? Optional.empty() : Optional.of(moves);
    }

    /** Adds the moves that a text starts with, and returns the rest of it. */
    private static String collect(String text, int line, List<Word> moves) {
        Matcher piece = PIECE.matcher(text);
        int at = 0;
        while (moves.size() < RecordLimits.NODES
                && piece.region(at, text.length()).lookingAt()) {
            if (piece.group(1) != null) {
                moves.add(new Word(line, piece.group(1)));
            }
            at = piece.end();
        }
        return text.substring(at);
    }

    @Override
    public String gameOf(List<Word> moves) {
        return "bare moves";
    }

    /** Other games spell their moves alike, so only a start in the centre is taken for Gomoku unasked. */
    @Override
    public List<Transcript<?, ?>> read(List<Word> moves, Game<?, ?> game, Request request) {
        if (!request.singlesOut(game) && !moves.get(0).move().equalsIgnoreCase(CENTRE)) {
            return List.of();
        }
        List<Choice> choices = VariantNames.choices(request.choice(), Optional.empty());
        Transcript<?, ?> first = new Transcript<>(choices.get(0).applyTo(game), new Entry(1, Action.NONE));
        Entry last = first.root();
        for (Word word : moves) {
            last = last.add(new Entry(word.line(), new Action.Play(Optional.empty(), word.move())));
        }
        first.mayEndOnAFoul();
        first.rate(Evidence.LIKELY, !request.singlesOut(game), true);
        return choices.stream()
                .<Transcript<?, ?>>map(choice -> first.under(choice.applyTo(game)))
                .toList();
    }
}
