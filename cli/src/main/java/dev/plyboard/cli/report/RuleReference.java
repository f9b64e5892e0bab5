package dev.plyboard.cli.report;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.api.Violation;
import dev.plyboard.engine.rulebook.Book;
import dev.plyboard.engine.text.CommandText;
import java.util.ArrayList;
import java.util.List;

/** Tells where to read the rule that a move broke. */
public final class RuleReference {
    private RuleReference() {}

    /** "Read the rule: plyboard rules go --variant japanese ko". A rule that the book lacks leads to the whole book. */
    public static String to(Violation violation, Game<?, ?> game) {
        List<String> words = new ArrayList<>(List.of("plyboard", "rules", game.id()));
        String variant = game.settings().variant();
        if (!variant.equals(game.variants().get(0).id())) {
            words.addAll(List.of("--variant", variant));
        }
        if (isInBook(violation.rule(), game)) {
            words.add(violation.rule());
        }
        return "Read the rule: " + CommandText.of(words);
    }

    /** A broken book must not take away the refusal. The command says what is wrong with it. */
    private static boolean isInBook(String rule, Game<?, ?> game) {
        try {
            return Book.covers(rule, game);
        } catch (BadInputException broken) {
            return false;
        }
    }
}
