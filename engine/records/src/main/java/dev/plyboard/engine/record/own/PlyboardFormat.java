package dev.plyboard.engine.record.own;

import dev.plyboard.api.Game;
import dev.plyboard.api.Settings;
import dev.plyboard.engine.catalogue.StoredSettings;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.record.format.RecordFormat;
import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.record.format.RecordLimits;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The project's own format: a version, a header, then one statement a line. See docs/formats.md. */
public final class PlyboardFormat implements RecordFormat<PlyboardFormat.Text> {
    public static final String ID = "plyboard";

    private static final int VERSION = 1;
    private static final String FIRST_LINE = "[\\h\\uFEFF]*+plyboard\\h++(\\d{1,9})\\h*+";
    private static final Pattern START = Pattern.compile("(?im)^" + FIRST_LINE + "$");
    private static final Pattern NOTHING = Pattern.compile("\\h*+(#.*+)?");
    private static final Pattern MOVE = Pattern.compile("\\h*+\\d{1,9}\\.(\\h++\\H++){1,2}\\h*+");
    private static final List<String> USUAL_TAGS = List.of(GameTree.DATE, GameTree.RESULT, "event", "site", "round");
    private static final Pattern END = Pattern.compile("(?i)\\h*+end\\h*+");

    /**
     * The statements of one game.
     *
     * @param whole false if the text stops without "end" or "saved"
     * @param strayMove the first line that looks like a move, in the text around the game
     */
    public record Text(int firstLine, String statements, Header header, boolean whole, OptionalInt strayMove) {}

    @Override
    public String id() {
        return ID;
    }

    @Override
    public OptionalInt recognise(String beginning) {
        return RecordFormat.startOf(START, beginning);
    }

    @Override
    public Optional<Text> parse(RecordInput input) {
        OptionalInt strayBefore = input.skipToGame(START, MOVE);
        Matcher start = START.matcher(input.peekLine());
        if (!start.matches()) {
            return Optional.empty();
        }
        input.readLine();
        int firstLine = input.line();
        StringBuilder text = new StringBuilder();
        boolean whole = false;
        while (input.hasLineBefore(START)) {
            int number = input.line();
            if (input.peekLine().stripLeading().startsWith("#")) {
                input.skipLine();
                text.append(input.isGameTooLarge() ? "" : "\n");
                continue;
            }
            String line = input.readLine();
            if (END.matcher(line).matches()) {
                whole = true;
                break;
            } else if (NOTHING.matcher(line).matches()) {
                text.append(input.isGameTooLarge() ? "" : "\n");
            } else if (input.line() > number && !input.isGameTooLarge()) {
                // A line without its line break may be the first half of another move, so it is left out.
                text.append(line).append('\n');
                if (line.stripLeading().startsWith("fact ")) {
                    input.markSkipped(number);
                }
                whole = line.strip().toLowerCase(Locale.ROOT).startsWith("saved ");
            } else {
                whole = false;
            }
        }
        if (input.isGameTooLarge()) {
            throw RecordLimits.gameTooLarge(firstLine - 1);
        } else if (Integer.parseInt(start.group(1)) > VERSION) {
            String message = "the record is in version " + start.group(1) + " of the format, and this Plyboard reads up"
                    + " to version " + VERSION;
            throw new RecordException("version", firstLine - 1, message);
        }
        String statements = text.toString();
        OptionalInt strayAfter = input.skipToGame(START, MOVE);
        return Optional.of(new Text(
                firstLine,
                statements,
                headerIn(statements, firstLine),
                whole,
                strayBefore.isPresent() ? strayBefore : strayAfter));
    }

    /** Once the game is known, a faulty line is left for the reading of the steps, which keeps those before it. */
    private static Header headerIn(String statements, int firstLine) {
        Header header = new Header();
        try {
            LineReader.forEach(statements, firstLine, (line, keyword, words) -> header.read(keyword, words));
        } catch (RecordException faulty) {
            if (header.game().isEmpty()) {
                throw faulty;
            }
        }
        return header;
    }

    @Override
    public String gameOf(Text text) {
        return text.header().game();
    }

    @Override
    public List<Transcript<?, ?>> read(Text text, Game<?, ?> game, Request request) {
        boolean named = game.id().equals(Spelling.normalise(gameOf(text)));
        if (!named && request.game().isEmpty()) {
            return List.of();
        }
        Game<?, ?> chosen =
                StoredSettings.open(request.choice().over(text.header().choice()), game);
        Transcript<?, ?> transcript = new Transcript<>(chosen, new Entry(text.firstLine(), Action.NONE));
        text.header().tags().forEach((key, value) -> transcript.tags().put(tagName(key, chosen), value));
        try {
            LineReader.read(
                    text.statements(), text.firstLine(), text.whole(), new Statements(chosen), transcript.root());
        } catch (RecordException e) {
            if (e.fault().rule().equals(RecordLimits.RULE)) {
                throw e;
            }
            transcript.stopAt(e.fault());
        }
        text.strayMove()
                .ifPresent(line -> transcript
                        .warnings()
                        .add(line, "this looks like a move, but stands outside any game, and is not read"));
        if (!text.whole()) {
            transcript.warnings().add("the record was cut off before its 'end'; it is read up to its last whole line");
        }
        return List.of(transcript);
    }

    /** A usual tag is known in capitals too. Any other keeps its case, which its own format may need. */
    private static String tagName(String key, Game<?, ?> game) {
        Narrator<?, ?> narrator = new Narrator<>(game);
        return Stream.concat(USUAL_TAGS.stream(), narrator.sides().stream().map(narrator::id))
                .filter(usual -> usual.toUpperCase(Locale.ROOT).equals(key))
                .findFirst()
                .orElse(key);
    }

    @Override
    public String write(Transcript<?, ?> transcript, Consumer<String> losses) {
        transcript
                .ending()
                .flatMap(PlyboardFormat::ranking)
                .ifPresent(places -> transcript.tags().put(GameTree.RANKING, places));
        return unfinished(transcript, Map.of()) + "end\n";
    }

    /** The places of a game among more than two, or with scores that no count gives. A reader needs no rules for them. */
    private static Optional<String> ranking(Node<?, ?> end) {
        return Optional.of(end)
                .filter(node -> !node.endsByCount())
                .flatMap(Node::result)
                .filter(ended -> !ended.isVoid()
                        && (end.game().sides().size() > 2 || !ended.scores().isEmpty()))
                .map(new Narrator<>(end.game())::places);
    }

    /** A game without its last line, so that more statements can be appended. */
    public static String unfinished(Transcript<?, ?> transcript, Map<String, String> facts) {
        Game<?, ?> game = transcript.game();
        List<String> header = new ArrayList<>(List.of(ID + " " + VERSION, Words.statement("game", game.id())));
        Settings settings = StoredSettings.of(game);
        header.add(Header.variant(settings.variant()));
        settings.options().forEach((key, value) -> header.add(Header.option(key, value)));
        transcript.tags().forEach((key, value) -> header.add(Header.tag(key, value)));
        new TreeMap<>(facts).forEach((key, value) -> header.add(Words.statement("fact", key, value)));
        LineWriter writer = new LineWriter(game);
        writer.game(transcript.root());
        return String.join("\n", header) + "\n\n" + writer.text();
    }
}
