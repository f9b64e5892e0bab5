package dev.plyboard.go.record;

import dev.plyboard.engine.text.Spelling;
import dev.plyboard.go.setup.GoOptions;
import java.util.Optional;

/** What records call each set of rules. */
final class RulesNames {
    static final String DEFAULT = GoOptions.VARIANTS.get(0).id();

    private RulesNames() {}

    /** Korean rules count as Japanese ones do. */
    static Optional<String> variant(String name) {
        return Optional.ofNullable(
                switch (Spelling.normalise(name).replaceAll("[\\s\\p{Punct}]|rules?|规则|規則", "")) {
                    case "chinese", "cn", "china", "中国", "中國" -> "chinese";
                    case "japanese", "jp", "jpn", "japan", "korean", "kr", "日本" -> "japanese";
                    case "aga", "american", "bga" -> "aga";
                    case "nz", "newzealand" -> "new-zealand";
                    case "tt", "tromptaylor" -> "tromp-taylor";
                    case "capture", "capturego", "atarigo" -> "capture";
                    default -> null;
                });
    }

    /** As FF[4] spells it, where it has a name. */
    static String name(String variant) {
        return switch (variant) {
            case "chinese" -> "Chinese";
            case "japanese" -> "Japanese";
            case "aga" -> "AGA";
            case "new-zealand" -> "NZ";
            case "tromp-taylor" -> "Tromp-Taylor";
            default -> "Capture";
        };
    }
}
