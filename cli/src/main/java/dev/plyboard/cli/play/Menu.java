package dev.plyboard.cli.play;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.api.Option;
import dev.plyboard.cli.console.Columns;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.prompt.Prompt;
import dev.plyboard.cli.prompt.PromptRequest;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.player.PlayerContext;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The questions for somebody who named no game. What the command line has settled is not asked. */
record Menu(Prompt prompt, PlayOutput output) {
    private static final String RESUME = "resume";
    static final Option<Integer> LEVEL = Option.integer("the level", "", 1, PlayerContext.STRONGEST);
    static final String GENTLE_LEVEL = "3";

    /** The user left the menu without a game. */
    static final class LeftException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private record Item(String id, String label, String description) {
        Item(String id, String description) {
            this(id, id, description);
        }
    }

    /** The game to start, or nothing if the user would rather resume the unfinished one that is described. */
    Optional<Game<?, ?>> game(Catalogue catalogue, Optional<String> unfinished) {

        List<Item> items = new ArrayList<>();
        gamesOf(catalogue).forEach(game -> items.add(new Item(game.id(), game.title(), game.summary())));
        unfinished.ifPresent(saved -> items.add(new Item(RESUME, "Resume", saved)));
        output.say(Style.QUIET, "Answer with a number or a name. Enter takes the value in brackets, and 0 quits.");
        return catalogue.find(pick("Game", items));
    }

    static List<Catalogue.Listing> gamesOf(Catalogue catalogue) {
        if (catalogue.listings().isEmpty()) {
            throw new BadInputException("there are no games; load one with --plugin PATH");
        }
        return catalogue.listings();
    }

    Choice settings(Game<?, ?> game, Choice given) {
        List<Item> variants = game.variants().stream()
                .map(variant -> new Item(variant.id(), variant.description()))
                .toList();
        String variant = given.variant()
                .orElseGet(() -> variants.size() == 1 ? variants.get(0).id() : pick("Variant", variants));
        Choice choice = new Choice(Optional.of(variant), given.options());
        Optional<String> usualSize = game.options().stream()
                .filter(option -> option.key().equals("size") && option.appliesTo(variant))
                .findFirst()
                .flatMap(Option::defaultText);
        if (usualSize.isEmpty() || given.options().containsKey("size")) {
            return choice;
        }
        return ask("Size", usualSize.get(), List.of(), size -> {
            Choice sized = choice.over(new Choice(Optional.empty(), Map.of("size", size)));
            sized.applyTo(game);
            return sized;
        });
    }

    void seats(Game<?, ?> game, SavedSetup setup) {
        if (game.sides().size() < 2) {
            return;
        }
        String opponent = pick(
                "Opponent",
                List.of(
                        new Item(Players.HUMAN, "Somebody at this keyboard"),
                        new Item(Players.COMPUTER, "At a level of your choice"),
                        new Item(Players.RANDOM, "Plays any legal move")));
        if (opponent.equals(Players.HUMAN)) {
            return;
        } else if (opponent.equals(Players.COMPUTER)) {
            opponent += ":level=" + ask("Level, 1 to " + PlayerContext.STRONGEST, GENTLE_LEVEL, List.of(), LEVEL::read);
        }
        Narrator<?, ?> narrator = new Narrator<>(game);
        List<String> sides = narrator.sides().stream().map(narrator::id).toList();
        String own =
                pick("Your side", sides.stream().map(side -> new Item(side, "")).toList());
        for (int seat = 0; seat < sides.size(); seat++) {
            setup.setPlayer(seat, sides.get(seat).equals(own) ? Players.HUMAN : opponent);
        }
    }

    private String pick(String subject, List<Item> items) {
        List<String> ids = items.stream().map(Item::id).toList();
        List<String> numbers = new ArrayList<>();
        Columns rows = new Columns();
        for (Item item : items) {
            numbers.add(Integer.toString(numbers.size() + 1));
            rows.row(numbers.size(), item.label(), item.description());
        }
        output.say("\n" + String.join("\n", rows.wrapped()));
        List<String> labels =
                items.stream().map(item -> Spelling.normalise(item.label())).toList();
        return ask(
                subject,
                ids.get(0),
                ids,
                answer -> Stream.of(numbers, ids, labels)
                        .filter(names -> names.contains(answer))
                        .map(names -> ids.get(names.indexOf(answer)))
                        .findFirst()
                        .orElseThrow(() -> Spelling.unknown("answer", answer, ids)));
    }

    /** Asks until the answer can be read. */
    private <T> T ask(String subject, String usual, List<String> completions, Function<String, T> reading) {
        while (true) {
            String answer = prompt.ask(PromptRequest.of(subject + " [" + usual + "]", completions))
                    .map(Spelling::normalise)
                    .filter(typed -> !Word.named(typed).equals(Optional.of(Word.QUIT)))
                    .orElseThrow(LeftException::new);
            try {
                return reading.apply(answer.isEmpty() ? usual : answer);
            } catch (BadInputException mistake) {
                output.say(Style.BAD, String.valueOf(mistake.getMessage()));
            }
        }
    }
}
