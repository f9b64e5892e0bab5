package dev.plyboard.checkers.record;

import dev.plyboard.api.Game;
import dev.plyboard.api.Side;
import dev.plyboard.checkers.Checkers;
import dev.plyboard.checkers.notation.CheckersNotation;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.Evidence;
import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.RecordFormat;
import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.record.format.SignProperty;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.record.own.Header;
import dev.plyboard.engine.record.tagged.Dialect;
import dev.plyboard.engine.record.tagged.TagNames;
import dev.plyboard.engine.record.tagged.TaggedGame;
import dev.plyboard.engine.record.tagged.TaggedNote;
import dev.plyboard.engine.record.tagged.TaggedParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Portable Draughts Notation: read as people write it, and written as version 3.0. */
public final class Pdn implements RecordFormat<TaggedGame> {
    static final Dialect DIALECT = new PdnDialect();
    static final String FIRST = TaggedNote.FIRST.in(DIALECT);

    private static final String MOVE = "(?i:\\d\\d?\\h*+[-x:]\\h*+\\d\\d?|[a-j]\\d{0,2}[-x:]?[a-j]\\d)(?!\\d)";
    private static final Pattern START = Pattern.compile("(?m)^[\\h\\uFEFF]*+(?:\\[\\h*+\\w++\\h*+\"|\\d++\\.[.\\h]*+"
            + MOVE + "|" + MOVE + "\\h++" + MOVE + "|\\{[^{}]*+}\\s*+\\d++\\.[.\\h]*+" + MOVE + ")");

    /** No other game with tags moves between numbers. A GameType is no such sign, since one site gives all its games one. */
    private static final Pattern NUMBERED_SQUARES =
            Pattern.compile("(?m)^\\h*+1\\.[.\\h]*+[1-9]\\d?[-x][1-9]\\d?(?![\\d/])");

    @Override
    public String id() {
        return "pdn";
    }

    @Override
    public OptionalInt recognise(String beginning) {
        return RecordFormat.startOf(START, beginning);
    }

    @Override
    public boolean isSureOf(String beginning) {
        return NUMBERED_SQUARES.matcher(beginning).find();
    }

    @Override
    public List<SignProperty> signs() {
        return TaggedNote.signsIn(DIALECT);
    }

    @Override
    public Optional<TaggedGame> parse(RecordInput input) {
        return TaggedParser.parse(input, DIALECT);
    }

    @Override
    public List<Transcript<?, ?>> read(TaggedGame parsed, Game<?, ?> game, Request request) {
        Header header = parsed.header();
        Choice settled = request.choice().over(header.choice());
        Optional<String> named = settled.variant().or(() -> GameTypes.named(parsed));
        List<Checkers> variants = named.map(List::of).orElseGet(() -> GameTypes.guesses(parsed)).stream()
                .map(variant -> (Checkers)
                        settled.over(new Choice(Optional.of(variant), Map.of())).applyTo(game))
                .toList();
        parsed.applyTo(variants.get(0));
        Optional<Fault> fault = parsed.fault().or(() -> scoreAfterMoves(parsed));
        List<Transcript<?, ?>> readings = new ArrayList<>();
        for (Checkers variant : variants) {
            for (BoardConvention convention : BoardConvention.candidates(parsed, variant, named.isEmpty())) {
                var reading = new Transcript<>(variant, convention.applyTo(parsed.root(), variant), parsed.warnings());
                TagNames.read(parsed.tags(), colour(convention.first()), reading.tags());
                reading.tags().putAll(header.tags());
                fault.ifPresent(reading::stopAt);
                reading.rate(Evidence.STATED, false, named.isEmpty());
                readings.add(withAmbiguousMoves(reading, variant));
            }
        }
        return readings;
    }

    @Override
    public String write(Transcript<?, ?> transcript, Consumer<String> losses) {
        return new PdnWriter(transcript).text();
    }

    static String colour(Side side) {
        return side == Side.WHITE ? "white" : "black";
    }

    /** Some tournaments end a game with a score such as 4-6, which must not be played as a move. */
    private static Optional<Fault> scoreAfterMoves(TaggedGame parsed) {
        Entry end = parsed.root().lineEnd();
        if (!(end.action() instanceof Action.Play play) || !parsed.tag("Result").equals(Optional.of(play.text()))) {
            return Optional.empty();
        }
        end.setAction(Action.NONE);
        String message =
                "the game ends with the score " + play.text() + ", which is neither a result of PDN nor a move";
        return Optional.of(Fault.unreadable(Fault.SYNTAX, end.line(), message));
    }

    private static Transcript<?, ?> withAmbiguousMoves(
            Transcript<CheckersBoard, CheckersMove> transcript, Checkers game) {
        CheckersNotation notation = new CheckersNotation(game);
        transcript.readMovesWith((board, text) -> {
            List<CheckersMove> readings = notation.readings(board, text);
            return readings.isEmpty() ? List.of(notation.read(board, text)) : readings;
        });
        return transcript;
    }
}
