package dev.plyboard.checkers.record;

import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.text.PlainText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The variant of a record: by its {@code GameType}, which most records lack, else those worth trying. */
final class GameTypes {
    private static final Map<String, String> VARIANTS = Map.of(
            "20", "international", "21", "english", "22", "italian", "23", "pool", "25", "russian", "26", "brazilian");
    private static final List<String> USUAL_ORDER =
            List.of("english", "international", "russian", "brazilian", "pool", "italian");

    private GameTypes() {}

    static Optional<String> of(String variant) {
        return VARIANTS.keySet().stream()
                .filter(number -> variant.equals(VARIANTS.get(number)))
                .findFirst();
    }

    /** The number before the first comma names the variant; some programs get the rest wrong. */
    static Optional<String> named(PdnGame game) {
        return game.tag("GameType")
                .map(type -> Optional.ofNullable(VARIANTS.get(type.split(",", -1)[0].strip()))
                        .orElseThrow(() -> new RecordException(
                                "unknown-variant",
                                game.root().line(),
                                "GameType \"" + PlainText.excerpt(type)
                                        + "\" is no variant that Plyboard plays; name one with --variant")));
    }

    /** Every variant, those that the record's looks suggest first. The moves decide, and this order breaks a tie. */
    static List<String> guesses(PdnGame game) {
        String firstMove = game.root().children().stream()
                .limit(1)
                .map(entry -> entry.action() instanceof Action.Play play ? play.text() : "")
                .findFirst()
                .orElse("");
        Stream<String> likely = Stream.empty();
        if (game.tag("Bianco").isPresent()) {
            likely = Stream.of("italian");
        } else if (firstMove.matches("(?i)[a-h].*")
                || game.tag("FEN").orElse("").matches("(?s).*[ac-h]\\d.*")) {
            likely = Stream.of("russian", "brazilian");
        } else if (game.tag("Result").orElse("").matches("2-0|1-1|0-2")) {
            likely = Stream.of("international");
        }
        return Stream.concat(likely, USUAL_ORDER.stream()).distinct().toList();
    }
}
