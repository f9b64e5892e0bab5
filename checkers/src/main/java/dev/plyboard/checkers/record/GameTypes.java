package dev.plyboard.checkers.record;

import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.record.tagged.TaggedGame;
import dev.plyboard.engine.text.PlainText;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The variant of a record: by its {@code GameType}, which most records lack, else those worth trying. */
final class GameTypes {
    /** The standard has no number for the last two, so they have those of lidraughts. */
    private static final Map<String, String> VARIANTS = Map.of(
            "20",
            "international",
            "21",
            "english",
            "22",
            "italian",
            "23",
            "pool",
            "25",
            "russian",
            "26",
            "brazilian",
            "40",
            "frisian",
            "96",
            "breakthrough",
            "98",
            "antidraughts");

    /** The variants on the international board, which a record may well give that board's number. */
    private static final List<String> NAMED_DESPITE_20 = List.of("frisian", "breakthrough", "antidraughts");

    /** Breakthrough and antidraughts are left out, since their moves are those of the international game. */
    private static final List<String> USUAL_ORDER =
            List.of("english", "international", "russian", "brazilian", "pool", "italian", "frisian");

    /** Their moves may well be legal in one of the variants here, with another winner. */
    private static final Pattern OTHER_GAMES = Pattern.compile(
            "^(?:anti|giveaway|suicide|losing|breakthrough|brkthru|frisian|frysk|spanish|portuguese|turkish|czech|thai|canadian)");

    private GameTypes() {}

    static Optional<String> of(String variant) {
        return VARIANTS.keySet().stream()
                .filter(number -> variant.equals(VARIANTS.get(number)))
                .findFirst();
    }

    /** The number of {@code GameType} names the variant. Some sites write a {@code Variant} tag instead. */
    static Optional<String> named(TaggedGame game) {
        return game.tag("GameType")
                .map(type -> Optional.ofNullable(VARIANTS.get(type.split(",", -1)[0].strip()))
                        .orElseThrow(() -> unknown("GameType", type, game)))
                .map(variant -> variant.equals("international")
                        ? game.tag("Variant")
                                .map(GameTypes::plain)
                                .filter(NAMED_DESPITE_20::contains)
                                .orElse(variant)
                        : variant)
                .or(() -> game.tag("Variant").flatMap(name -> called(name, game)));
    }

    /** The tag may also name an opening, so a name that is no known game says nothing. */
    private static Optional<String> called(String name, TaggedGame game) {
        String plain = plain(name);
        if (VARIANTS.containsValue(plain)) {
            return Optional.of(plain);
        } else if (OTHER_GAMES.matcher(plain).find()) {
            throw unknown("Variant", name, game);
        }
        return Optional.empty();
    }

    /** A name in lower case, spelt as the variant's id if it is another name for one. */
    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT)
                .replaceAll("\\b(?:draughts|checkers)\\b", "")
                .strip()
                .replaceAll("^(?:american|american ?/ ?english|english ?/ ?american)$", "english")
                .replaceAll("^american pool$", "pool")
                .replaceAll("^brkthru$", "breakthrough");
    }

    private static RecordException unknown(String tag, String value, TaggedGame game) {
        return new RecordException(
                "unknown-variant",
                game.root().line(),
                tag + " \"" + PlainText.excerpt(value)
                        + "\" is no variant that Plyboard plays; name one with --variant");
    }

    /** The variants to try, those that the record's looks suggest first. The moves decide, and this order breaks a tie. */
    static List<String> guesses(TaggedGame game) {
        Stream<String> likely = Stream.empty();
        if (game.tag("Bianco").isPresent()) {
            likely = Stream.of("italian");
        } else if (PdnDialect.isAlgebraic(game) || PdnDialect.hasAlgebraicPosition(game)) {
            likely = Stream.of("russian", "brazilian");
        } else if (game.tag("Result").orElse("").matches("2-0|1-1|0-2")) {
            likely = Stream.of("international");
        }
        return Stream.concat(likely, USUAL_ORDER.stream()).distinct().toList();
    }
}
