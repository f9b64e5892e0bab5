package dev.plyboard.engine.record.own;

import static dev.plyboard.engine.record.own.Words.statement;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.catalogue.Choice;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The statements about a whole game. They need no rules to read, and a later one replaces an earlier. */
public final class Header {
    static final Set<String> KEYWORDS = Set.of("game", "variant", "option", "tag", "fact", "saved", "end");

    private final Map<String, String> options = new LinkedHashMap<>();
    private final Map<String, String> tags = new LinkedHashMap<>();
    private final Map<String, String> facts = new LinkedHashMap<>();
    private Optional<String> variant = Optional.empty();
    private String game = "";

    public static String variant(String id) {
        return statement("variant", id);
    }

    public static String option(String key, String value) {
        return statement("option", key, value);
    }

    public static String tag(String key, String value) {
        return statement("tag", key) + " " + Words.quote(value);
    }

    /** What the statements that another format carries say of the whole game. */
    public static Header in(List<String> embedded) {
        Header header = new Header();
        for (String statement : embedded) {
            Words words = new Words(statement);
            try {
                header.read(words.next(), words);
            } catch (BadInputException e) {
                // It is another program's, and is kept as it is.
            }
        }
        return header;
    }

    /** Takes a statement if it is one of the header's, and says whether it was. */
    public boolean read(String keyword, Words words) {
        switch (keyword) {
            case "game" -> game = words.last();
            case "variant" -> variant = Optional.of(words.last());
            case "option" -> options.put(words.next(), words.last());
            case "tag" -> tags.put(words.next(), words.last());
            case "fact" -> facts.put(words.next(), words.last());
            default -> {
                return false;
            }
        }
        return true;
    }

    /** The game's id, or none. */
    public String game() {
        return game;
    }

    public Choice choice() {
        return new Choice(variant, options);
    }

    public Map<String, String> tags() {
        return tags;
    }

    /** What a front end keeps with a saved game. It is no part of the record. */
    public Map<String, String> facts() {
        return facts;
    }
}
