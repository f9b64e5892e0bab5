package dev.plyboard.cli.author;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Variant;
import dev.plyboard.cli.board.BoardComparison;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.options.GlobalOptions;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.comparison.Difference;
import dev.plyboard.engine.comparison.DifferenceBoards;
import dev.plyboard.engine.comparison.LocalGame;
import dev.plyboard.engine.comparison.Lockstep;
import dev.plyboard.engine.comparison.ModelGame;
import dev.plyboard.engine.comparison.ModelGames;
import dev.plyboard.engine.comparison.ShortestDifference;
import dev.plyboard.engine.conformance.Sampling;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.tree.Watchdog;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Holds one implementation of a game against another, for {@code check --against}. */
record GameAgainstGame(Console console, GlobalOptions globals) {
    private static final long EFFORT = 1_500_000;
    private static final int MOST_GAMES = 3000;
    private static final int POSITIONS_FOR_SHORTENING = 60_000;

    @Inject
    GameAgainstGame {}

    /** Compares the variants that both have, or else their usual ones, and says whether they agree. */
    boolean compare(Game<?, ?> tested, Game<?, ?> model, Choice choice, Optional<Integer> games) {
        List<Choice> shared = model.variants().stream()
                .map(Variant::id)
                .filter(id -> choice.variant().isEmpty()
                        && tested.variants().stream().anyMatch(own -> own.id().equals(id)))
                .map(id -> new Choice(Optional.of(id), choice.options()))
                .toList();
        List<Fields> failures = new ArrayList<>();
        for (Choice each : shared.size() > 1 ? shared : List.of(choice)) {
            Watchdog.USUAL
                    .guard(
                            tested,
                            () -> compareUnder(
                                    each.applyTo(tested),
                                    new LocalGame<>(each.applyTo(model)),
                                    games,
                                    EFFORT / Math.max(1, shared.size())))
                    .ifPresent(failures::add);
        }
        if (console.wantsJson()) {
            console.print(new Fields()
                    .put("game", tested.id())
                    .put("against", model.id())
                    .put("passed", failures.isEmpty())
                    .put("failures", failures));
        } else {
            console.say(tested.id()
                    + (failures.isEmpty()
                            ? " plays as " + nameOf(model, tested) + " does."
                            : " differs from " + nameOf(model, tested) + "."));
        }
        return failures.isEmpty();
    }

    private <B extends Board, M extends Move> Optional<Fields> compareUnder(
            Game<?, ?> game, LocalGame<B, M> model, Optional<Integer> games, long effort) {
        if (game.sides().size() != model.game().sides().size()) {
            throw new BadInputException(game.id() + " has " + game.sides().size() + " seats and "
                    + model.game().id() + " has " + model.game().sides().size());
        }
        LocalGame<?, ?> tested = new LocalGame<>(game, model.game());
        // Two authors may draw one board differently. A real difference then shows later, in the moves or the outcome.
        boolean viewsAgree = tested.drawsLike(model);
        Lockstep comparison = new Lockstep(tested, Optional.of(model), viewsAgree);
        List<ModelGame> played = new ModelGames<>(model, globals.seed().orElse(Sampling.USUAL.seed()))
                .play(games.orElse(MOST_GAMES), games.isPresent() ? Long.MAX_VALUE : effort, false);
        comparison.follow(played);
        Optional<ShortestDifference<B, M>> shortest =
                comparison.first().map(first -> new ShortestDifference<>(model, comparison, first));
        shortest.ifPresent(search -> search.search(POSITIONS_FOR_SHORTENING));
        if (!console.wantsJson()) {
            console.line(
                    "%-4s  %-34s %3d games, %,d positions",
                    shortest.isEmpty() ? "ok" : "FAIL",
                    game.settings().variant(),
                    played.size(),
                    comparison.positions());
        }
        return shortest.map(search -> report(search, tested, model));
    }

    /** A plugin may have taken the id of a game of the shelf. */
    private static String nameOf(Game<?, ?> model, Game<?, ?> tested) {
        return model.id().equals(tested.id()) && model.getClass() != tested.getClass() ? "the shelf's" : model.id();
    }

    private Fields report(ShortestDifference<?, ?> search, LocalGame<?, ?> tested, LocalGame<?, ?> model) {
        Difference difference = search.best();
        String own = tested.game().id();
        String other = nameOf(model.game(), tested.game());
        String message = difference.question() + " (" + difference.line().inWords() + ")\n" + own + ": "
                + difference.found() + "\n" + other + ": " + difference.wanted();
        Function<Boolean, String> boards = colourful -> DifferenceBoards.of(difference, tested::draw, model::draw)
                .map(drawn -> {
                    Map<String, Scene> row = new LinkedHashMap<>();
                    row.put(own, drawn.found());
                    row.put(other, drawn.wanted());
                    return String.join("\n", BoardComparison.draw(List.of(row), colourful));
                })
                .orElse("");
        if (!console.wantsJson()) {
            console.say("\n" + difference.rule() + ": " + message
                    + (search.isProved() ? "\nNo shorter game differs.\n" : "\n"));
            console.out().println(boards.apply(console.colourful()) + "\n");
        }
        return new Fields()
                .put("variant", tested.game().settings().variant())
                .put("options", tested.game().settings().options())
                .put("check", difference.rule())
                .put("message", message)
                .put("moves", difference.line().moves())
                .put("shortest", search.isProved())
                .put("board", boards.apply(false));
    }
}
