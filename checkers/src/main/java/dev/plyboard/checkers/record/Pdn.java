package dev.plyboard.checkers.record;

import dev.plyboard.api.Game;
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
import dev.plyboard.engine.record.format.SetUp;
import dev.plyboard.engine.record.format.SignProperty;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.record.own.Header;
import dev.plyboard.engine.record.own.Statements;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Portable Draughts Notation: read as people write it, and written as version 3.0. */
public final class Pdn implements RecordFormat<PdnGame> {
    /** Signs such as "!?" after a move. */
    static final String STRENGTH = "pdn:strength";

    /** Numbered annotations such as "$14". */
    static final String GLYPHS = "pdn:glyphs";

    /** Comments before the first move of a variation. */
    static final String INTRODUCTION = "pdn:introduction";

    static final String LINE_COMMENTS = "pdn:line-comments";

    /** The side that starts, where that is not the variant's. The first figure of a result is this side's. */
    static final String FIRST = "pdn:first";

    private static final String MOVE = "(?i:\\d\\d?\\h*+[-x:]\\h*+\\d\\d?|[a-j]\\d{0,2}[-x:]?[a-j]\\d)(?!\\d)";
    private static final Pattern START = Pattern.compile("(?m)^[\\h\\uFEFF]*+(?:\\[\\h*+\\w++\\h*+\"|\\d++\\.[.\\h]*+"
            + MOVE + "|" + MOVE + "\\h++" + MOVE + "|\\{[^{}]*+}\\s*+\\d++\\.[.\\h]*+" + MOVE + ")");

    @Override
    public String id() {
        return "pdn";
    }

    @Override
    public OptionalInt recognise(String beginning) {
        Matcher start = START.matcher(beginning);
        return start.find() ? OptionalInt.of(start.start()) : OptionalInt.empty();
    }

    @Override
    public Optional<PdnGame> parse(RecordInput input) {
        return PdnParser.parse(input);
    }

    @Override
    public List<SignProperty> signs() {
        return SignProperty.spelledOutIn(STRENGTH);
    }

    @Override
    public String gameOf(PdnGame parsed) {
        return "checkers";
    }

    @Override
    public List<Transcript<?, ?>> read(PdnGame parsed, Game<?, ?> game, Request request) {
        Header header = Header.in(
                parsed.statements().stream().map(PdnGame.Embedded::statement).toList());
        Choice settled = request.choice().over(header.choice());
        Optional<String> named = settled.variant().or(() -> GameTypes.named(parsed));
        List<Checkers> variants = named.map(List::of).orElseGet(() -> GameTypes.guesses(parsed)).stream()
                .map(variant -> (Checkers)
                        settled.over(new Choice(Optional.of(variant), Map.of())).applyTo(game))
                .toList();
        parsed.tag("FEN").ifPresent(position -> parsed.root().setAction(SetUp.of(position)));
        Statements reader = new Statements(variants.get(0));
        for (PdnGame.Embedded embedded : parsed.statements()) {
            if (!reader.readEmbedded(
                    embedded.statement(), embedded.entry(), !embedded.entry().equals(parsed.root()))) {
                embedded.entry().comment(embedded.statement());
            }
        }
        Optional<Fault> fault = parsed.fault().or(() -> scoreAfterMoves(parsed));
        List<Transcript<?, ?>> readings = new ArrayList<>();
        for (Checkers variant : variants) {
            for (BoardConvention convention : BoardConvention.candidates(parsed, variant, named.isEmpty())) {
                var reading = new Transcript<>(variant, convention.applyTo(parsed.root(), variant), parsed.warnings());
                TagNames.read(parsed.tags(), convention.first(), reading.tags());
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

    /** Some tournaments end a game with a score such as 4-6, which must not be played as a move. */
    private static Optional<Fault> scoreAfterMoves(PdnGame parsed) {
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
