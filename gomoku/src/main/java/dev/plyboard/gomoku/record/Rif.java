package dev.plyboard.gomoku.record;

import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.Branches;
import dev.plyboard.engine.record.format.ComingText;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.record.format.RecordFormat;
import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.record.format.RecordLimits;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.record.format.Warnings;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.GameTree;
import java.io.StringReader;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** RenjuNet's database: XML with tables of rules, players and tournaments, and then the games, which refer to those. */
public final class Rif implements RecordFormat.ReadOnly<Rif.Listed> {
    private static final Pattern START =
            Pattern.compile("(?s)(?:<\\?xml[^>]*+>\\s*+)?(?:<!--.*?-->\\s*+){0,9}+<database[\\s>]");
    private static final Pattern TABLE = Pattern.compile("<(?:games|rules|players|countries)[\\s/>]");
    private static final Pattern ENCODING = Pattern.compile("<\\?xml[^>]*encoding=[\"']([\\w-]++)");
    private static final Pattern GAME = Pattern.compile("<game[\\s/>]");
    private static final Pattern END_OF_GAMES = Pattern.compile("</games\\s*+>");
    private static final Set<String> TABLES = Set.of("rule", "player", "tournament", "city");

    /** The attributes of a game that become tags. */
    private static final Map<String, String> KEPT =
            Map.of("round", "round", "id", "RenjuNetId", "alt", "FifthMoves", "swap", "Swaps");

    /** One game, with what the tables say of it. */
    public record Listed(
            int line, String variant, Map<String, String> tags, String moves, String comment, Warnings warnings) {}

    /** The attributes of each row that the file has had so far, by its element and id, as in "player 7". */
    private final Map<String, Map<String, String>> rows = new HashMap<>();

    private @Nullable XMLInputFactory xml;

    @Override
    public String id() {
        return "rif";
    }

    @Override
    public OptionalInt recognise(String beginning) {
        boolean hasTables =
                beginning.contains("<database") && TABLE.matcher(beginning).find();
        return hasTables ? RecordFormat.startOf(START, beginning) : OptionalInt.empty();
    }

    @Override
    public Optional<String> declaredEncoding(String game) {
        return ENCODING.matcher(game).results().map(found -> found.group(1)).findFirst();
    }

    @Override
    public Rif forOneFile() {
        return new Rif();
    }

    /** Each game is cut out and parsed alone, so that a damaged one costs no other. */
    @Override
    public Optional<Listed> parse(RecordInput input) {
        int line = input.line();
        Warnings warnings = new Warnings();
        String before = upTo(input, GAME);
        int tables = before.indexOf("<database");
        if (tables >= 0) {
            readTables(before.substring(tables), line, warnings);
        }
        if (input.atEnd()) {
            return Optional.empty();
        }
        line = input.line();
        String text = (char) input.read() + upTo(input, Pattern.compile(GAME + "|" + END_OF_GAMES));
        if (input.isGameTooLarge()) {
            throw RecordLimits.gameTooLarge(line);
        }
        try {
            return Optional.of(readGame(reader(text), line, warnings));
        } catch (XMLStreamException e) {
            throw new RecordException(line, "the game is not sound XML: " + reason(e));
        }
    }

    private static String upTo(RecordInput input, Pattern tag) {
        StringBuilder text = new StringBuilder();
        ComingText coming = new ComingText(input::peek, 20);
        while (!input.atEnd() && !(input.peek(0) == '<' && coming.has(tag, 0))) {
            int letter = input.read();
            if (!input.isGameTooLarge()) {
                text.append((char) letter);
            }
        }
        return text.toString();
    }

    private void readTables(String text, int line, Warnings warnings) {
        try {
            XMLStreamReader tables = reader(text);
            while (tables.hasNext()) {
                if (tables.next() == XMLStreamConstants.START_ELEMENT) {
                    if (tables.getLocalName().equals("games")) {
                        return;
                    } else if (TABLES.contains(tables.getLocalName())) {
                        rows.put(
                                tables.getLocalName() + " " + tables.getAttributeValue(null, "id"), attributes(tables));
                    }
                }
            }
        } catch (XMLStreamException e) {
            warnings.add(line, "the tables are not sound XML, so names and rules may be missing: " + reason(e));
        }
    }

    private Listed readGame(XMLStreamReader text, int line, Warnings warnings) throws XMLStreamException {
        text.nextTag();
        Map<String, String> game = attributes(text);
        Map<String, String> parts = new HashMap<>();
        while (text.nextTag() == XMLStreamConstants.START_ELEMENT) {
            parts.put(text.getLocalName(), text.getElementText().strip());
        }
        Map<String, String> tournament = row("tournament", game.get("tournament"));
        Map<String, String> rule = row("rule", game.get("rule"));
        Map<String, String> tags = new LinkedHashMap<>();
        for (String colour : List.of("black", "white")) {
            Map<String, String> player = row("player", game.get(colour));
            tags.put(colour, (player.getOrDefault("name", "") + " " + player.getOrDefault("surname", "")).strip());
        }
        tags.put("event", tournament.getOrDefault("name", ""));
        tags.put("site", row("city", tournament.get("city")).getOrDefault("name", ""));
        tags.put(GameTree.DATE, tournament.getOrDefault("start", tournament.getOrDefault("year", "")));
        tags.put(
                GameTree.RESULT,
                Map.of("1", "B+", "0", "W+", "0.5", "0").getOrDefault(game.getOrDefault("bresult", ""), ""));
        tags.put("OpeningRule", rule.getOrDefault("name", ""));
        new TreeMap<>(KEPT).forEach((attribute, tag) -> tags.put(tag, game.getOrDefault(attribute, "")));
        tags.values().removeIf(value -> value.isEmpty() || value.equals("-"));
        boolean gomoku = Spelling.normalise(rule.getOrDefault("name", "")).contains("gomoku");
        String moves = parts.getOrDefault("move", "");
        return new Listed(line, gomoku ? "standard" : "renju", tags, moves, parts.getOrDefault("info", ""), warnings);
    }

    private Map<String, String> row(String table, @Nullable String id) {
        return rows.getOrDefault(table + " " + id, Map.of());
    }

    private XMLStreamReader reader(String text) throws XMLStreamException {
        if (xml == null) {
            xml = XMLInputFactory.newDefaultFactory();
            xml.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        }
        return xml.createXMLStreamReader(new StringReader(text));
    }

    private static Map<String, String> attributes(XMLStreamReader element) {
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < element.getAttributeCount(); i++) {
            if (!element.getAttributeValue(i).isBlank()) {
                attributes.put(
                        element.getAttributeLocalName(i),
                        element.getAttributeValue(i).strip());
            }
        }
        return attributes;
    }

    private static String reason(XMLStreamException e) {
        return String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "");
    }

    @Override
    public List<Transcript<?, ?>> read(Listed parsed, Game<?, ?> game, Request request) {
        Choice choice = request.choice().over(new Choice(Optional.of(parsed.variant), Map.of()));
        Entry root = new Entry(parsed.line, Action.NONE);
        if (!parsed.comment.isEmpty()) {
            root.comment(parsed.comment);
        }
        Branches moves = new Branches(root);
        Pattern.compile("\\S++")
                .matcher(parsed.moves)
                .results()
                .forEach(move -> moves.add(new Entry(parsed.line, new Action.Play(Optional.empty(), move.group()))));
        Transcript<?, ?> transcript = new Transcript<>(choice.applyTo(game), root, parsed.warnings);
        transcript.tags().putAll(parsed.tags);
        return List.of(transcript);
    }
}
