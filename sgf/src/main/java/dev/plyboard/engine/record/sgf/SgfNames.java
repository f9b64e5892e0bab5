package dev.plyboard.engine.record.sgf;

import dev.plyboard.api.view.Mark;
import dev.plyboard.engine.record.format.SignProperty;
import dev.plyboard.engine.tree.GameTree;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The names that SGF has for the tags and marks of a game tree. */
final class SgfNames {
    /** Begins the name of any other property, in a node's notes. */
    static final String PREFIX = "sgf:";

    /** With the version of the statements that it writes, so that a file does not change with each release. */
    static final String APPLICATION = "Plyboard:1";

    /** These describe a file, and are written anew. */
    static final Set<String> OF_THE_FILE = Set.of("FF", "GM", "CA", "SZ");

    static final Map<String, String> TAGS = Map.of(
            "PB", "black",
            "PW", "white",
            "DT", GameTree.DATE,
            "RE", GameTree.RESULT,
            "EV", "event",
            "RO", "round",
            "PC", "site");

    static final Map<String, Mark> MARKS = Map.of(
            "CR", Mark.CIRCLE,
            "SQ", Mark.SQUARE,
            "TR", Mark.TRIANGLE,
            "MA", Mark.CROSS,
            "TB", Mark.BLACK_TERRITORY,
            "TW", Mark.WHITE_TERRITORY);

    static final List<SignProperty> SIGNS = List.of(
            new SignProperty("!", PREFIX + "TE", "1"),
            new SignProperty("!!", PREFIX + "TE", "2"),
            new SignProperty("!?", PREFIX + "IT", ""),
            new SignProperty("?!", PREFIX + "DO", ""),
            new SignProperty("?", PREFIX + "BM", "1"),
            new SignProperty("??", PREFIX + "BM", "2"));

    private SgfNames() {}

    static <T> Optional<String> nameOf(T meaning, Map<String, T> names) {
        return names.keySet().stream()
                .filter(name -> meaning.equals(names.get(name)))
                .findFirst();
    }
}
