package dev.plyboard.cli.play.game;

import dev.plyboard.api.BadInputException;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A typed line, taken apart.
 *
 * @param word none if the line is meant as a move
 * @param rest what follows the word, or the whole move
 */
record TypedLine(Optional<Word> word, String rest) {
    /** A word yields to a move of the same spelling, legal or not, so that no slip in a move can quit the game. */
    static TypedLine of(String typed, Predicate<String> namesMove) {
        String text = typed.strip();
        boolean slashed = text.startsWith("/");
        String[] parts = text.substring(slashed ? 1 : 0).split("(?U)\\s+", 2);
        Optional<Word> word = Word.named(parts[0]).filter(found -> slashed || !namesMove.test(text));
        if (word.isEmpty()) {
            return new TypedLine(word, text);
        }
        String rest = parts.length == 2 ? parts[1] : "";
        if (word.get().accepts(rest)) {
            return new TypedLine(word, rest);
        } else if (Character.isDigit(text.charAt(0))) {
            return new TypedLine(Optional.empty(), text);
        }
        throw new BadInputException("that is written '" + word.get().usage() + "'");
    }
}
