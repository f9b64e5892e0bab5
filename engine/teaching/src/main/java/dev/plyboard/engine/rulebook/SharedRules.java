package dev.plyboard.engine.rulebook;

import dev.plyboard.api.Game;
import dev.plyboard.api.Violation;
import dev.plyboard.engine.rulebook.Book.Link;
import dev.plyboard.engine.rulebook.Book.Paragraph;
import dev.plyboard.engine.rulebook.Book.Section;
import dev.plyboard.engine.source.Excerpt;
import dev.plyboard.engine.source.PackedSources;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The refusals that the API and the engine make for any game, and that its own book therefore need not name. */
final class SharedRules {
    private static final Map<String, String> TEXTS = Map.ofEntries(
            Map.entry("illegal", "A move must be one of those that the rules list for the position."),
            Map.entry("incomplete", "A move of several steps must be made to its end."),
            Map.entry("ambiguous", "What is typed or clicked must leave no doubt which move is meant."),
            Map.entry(Violation.MALFORMED, "A move is written as the list of legal moves writes it."),
            Map.entry(Violation.OFF_BOARD, "A move names only cells that the board has."),
            Map.entry(Violation.GAME_OVER, "No move can be made once the game has ended."),
            Map.entry("occupied", "A piece is put only on an empty cell."),
            Map.entry("not-yours", "A side moves only its own pieces."),
            Map.entry("own-piece", "A piece cannot go where another of its side stands."),
            Map.entry("impossible-roll", "A roll must be one that the dice can show."),
            Map.entry("no-roll", "Dice are thrown only when a throw is due, and nobody chooses what they show."),
            Map.entry("secret", "In a game with secrets, only the seat to move knows which moves there are."));

    private SharedRules() {}

    static boolean has(String rule) {
        return TEXTS.containsKey(rule);
    }

    /** The rule in words, beside the method of the game on whose answer it rests. */
    static Section section(String rule, Game<?, ?> game) {
        String method = rule.equals(Violation.GAME_OVER) ? "outcome" : "legalMoves";
        Class<?> rules = game.rulesClass();
        Excerpt code = PackedSources.method(rules, method)
                .orElseGet(() -> new Excerpt(
                        rules.getSimpleName() + "." + method, rules.getSimpleName() + ".java", 1, List.of(), 1));
        return new Section(
                "A rule that games share",
                List.of(new Paragraph(TEXTS.getOrDefault(rule, "")), new Link(Optional.of(rule), code)));
    }
}
