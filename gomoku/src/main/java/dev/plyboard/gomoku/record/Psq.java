package dev.plyboard.gomoku.record;

import dev.plyboard.api.Game;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.grid.Size;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.Evidence;
import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.RecordFormat;
import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.gomoku.setup.GomokuOptions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The format of Piskvork and Gomocup: a size, one stone a line with its time, and the players' names. */
public final class Psq implements RecordFormat<PsqGame> {
    static final String TIME = "psq:time";
    static final String SETTINGS = "psq:settings";
    static final String TRAILER = "psq:trailer";
    static final String USUAL_SETTINGS = "0:0, 0";
    static final String NO_ERROR_CODE = "-1";
    static final String NO_NAME = "?";
    static final Pattern NO_NAME_LINE = Pattern.compile("-?\\d++(,.*)?");

    private static final Pattern LEAGUE = Pattern.compile("\\d,(.*)");

    @Override
    public String id() {
        return "psq";
    }

    @Override
    public OptionalInt recognise(String beginning) {
        return RecordFormat.startOf(PsqGame.HEADER, beginning);
    }

    @Override
    public Optional<PsqGame> parse(RecordInput input) {
        return PsqGame.parse(input);
    }

    @Override
    public List<Transcript<?, ?>> read(PsqGame parsed, Game<?, ?> game, Request request) {
        Choice settled = request.choice().over(new Choice(Optional.empty(), Map.of("size", parsed.size())));
        Optional<String> league = variantIn(parsed.trailer());
        List<Choice> choices = VariantNames.choices(settled, league);
        Transcript<?, ?> first = new Transcript<>(choices.get(0).applyTo(game), new Entry(parsed.line(), Action.NONE));
        Size size = first.game().settings().get(GomokuOptions.SIZE);
        Entry last = first.root();
        Side side = Side.BLACK;
        for (PsqGame.Stone stone : parsed.stones()) {
            Point point = new Point(stone.column() - 1, size.height() - stone.row());
            String text = size.contains(point) ? point.toString() : stone.column() + "," + stone.row();
            last = last.add(new Entry(stone.line(), new Action.Play(Optional.of(side), text)));
            if (!stone.time().isEmpty() && !stone.time().equals("0")) {
                last.property(TIME, List.of(stone.time()));
                last.settleNotes();
            }
            side = side.opponent();
        }
        describe(parsed, first);
        first.mayEndOnAFoul();
        first.rate(Evidence.STATED, false, league.isEmpty());
        return choices.stream()
                .<Transcript<?, ?>>map(
                        choice -> first.under(choice.applyTo(game)).refusing(Psq::offBoard))
                .toList();
    }

    @Override
    public String write(Transcript<?, ?> transcript, Consumer<String> losses) {
        return new PsqWriter(transcript, losses).text();
    }

    @Override
    public boolean holdsCollections() {
        return false;
    }

    /** The variant of the league that Gomocup's judge names. */
    static Optional<String> variantIn(List<String> trailer) {
        return trailer.stream()
                .map(LEAGUE::matcher)
                .filter(Matcher::matches)
                .flatMap(league -> VariantNames.variant(league.group(1)).stream())
                .findFirst();
    }

    private static void describe(PsqGame parsed, Transcript<?, ?> transcript) {
        List<String> trailer = parsed.trailer();
        if (trailer.size() >= 2 && trailer.stream().limit(2).noneMatch(NO_NAME_LINE.asMatchPredicate())) {
            transcript.tags().put("black", trailer.get(0));
            transcript.tags().put("white", trailer.get(1));
            transcript.tags().values().removeIf(NO_NAME::equals);
            trailer = trailer.subList(2, trailer.size());
        }
        if (!trailer.isEmpty() && !trailer.equals(List.of(NO_ERROR_CODE))) {
            transcript.root().property(TRAILER, trailer);
        }
        if (!parsed.settings().isEmpty() && !parsed.settings().equals(USUAL_SETTINGS)) {
            transcript.root().property(SETTINGS, List.of(parsed.settings()));
        }
        if (parsed.cutOff()) {
            transcript.warnings().add("the record was cut off in its last line; it is read up to its last whole move");
        }
        parsed.unread()
                .ifPresent(line -> transcript.stopAt(Fault.unreadable(
                        Fault.SYNTAX,
                        line,
                        "this move is not read: moves stand one to a line, as x,y,time, with nothing between them")));
    }

    /** A stone off the board has no name in the game's notation, so it keeps its pair of numbers. */
    private static Optional<Violation> offBoard(String move) {
        return move.contains(",")
                ? Optional.of(Violation.of(Violation.OFF_BOARD, "{} is off the board", move))
                : Optional.empty();
    }
}
