package dev.plyboard.engine.conformance;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Violation;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.Watchdog;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a player might type to sound the rules out: moves of this game so far, legal by now or not, and cells' names. */
final class TypedMoves<B extends Board, M extends Move> {
    private static final int OF_EACH_KIND = 4;

    private final Set<String> earlier = new LinkedHashSet<>();

    /** Some texts to try on this board. It is told each board of the game, once. */
    List<String> at(ObservedBoard<B, M> now) {
        List<String> legal =
                now.sample(now.moves(), OF_EACH_KIND).stream().map(now::text).toList();
        Stream<String> cells = now.sample(now.view().places(), OF_EACH_KIND).stream()
                .map(place -> now.game().notation().name(place.target()));
        List<String> texts = Stream.of(legal.stream(), now.sample(List.copyOf(earlier), OF_EACH_KIND).stream(), cells)
                .flatMap(kind -> kind)
                .distinct()
                .toList();
        earlier.addAll(legal);
        return texts;
    }

    /** All that a player is told on typing a text: that it is legal, or the rule, the sentence and the marked cells. */
    static <B extends Board, M extends Move> String answer(Game<B, M> game, B board, String text) {
        Watchdog.beat();
        Optional<Violation> refusal;
        try {
            refusal = game.rules().check(board, game.notation().read(board, Spelling.normalise(text)));
        } catch (IllegalMoveException unread) {
            refusal = Optional.of(unread.violation());
        }
        Narrator<B, M> narrator = new Narrator<>(game);
        return refusal.map(broken -> broken.rule() + ": " + narrator.message(board, broken)
                        + (broken.cells().isEmpty()
                                ? ""
                                : narrator.fill(board, ", marking {}", List.of(broken.cells()))))
                .orElse("legal");
    }
}
