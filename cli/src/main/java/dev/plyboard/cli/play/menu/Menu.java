package dev.plyboard.cli.play.menu;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.cli.console.Columns;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.play.game.Word;
import dev.plyboard.cli.prompt.Prompt;
import dev.plyboard.cli.prompt.PromptRequest;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.player.PlayerContext;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The questions for somebody who named no game. What the command line has settled is not asked. */
public record Menu(Prompt prompt, Console console, Catalogue catalogue, Function<Game<?, ?>, GameForm> forms) {
    private static final String RESUME = "resume";
    private static final List<Item> OPPONENTS = List.of(
            new Item(Players.HUMAN, "Somebody at this keyboard"),
            new Item(Players.COMPUTER, "At a level of your choice"),
            new Item(Players.RANDOM, "Plays any legal move"));

    /** The user left the menu without a game. */
    public static final class LeftException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private record Item(String id, String label, String description) {
        Item(String id, String description) {
            this(id, id, description);
        }
    }

    /** The game to start, or nothing if the user would rather resume the unfinished one that is described. */
    public Optional<GameForm> ask(Optional<String> unfinished) {

        List<Item> items = new ArrayList<>();
        gamesOf(catalogue).forEach(game -> items.add(new Item(game.id(), game.title(), game.summary())));
        unfinished.ifPresent(saved -> items.add(new Item(RESUME, "Resume", saved)));
        console.say(Style.QUIET, "Answer with a number or a name. Enter takes the value in brackets, and 0 quits.");
        Optional<GameForm> form = catalogue.find(pick("Game", items)).map(forms);
        form.ifPresent(this::fillIn);
        return form;
    }

    static List<Catalogue.Listing> gamesOf(Catalogue catalogue) {
        if (catalogue.listings().isEmpty()) {
            throw new BadInputException("there are no games; load one with --plugin PATH");
        }
        return catalogue.listings();
    }

    /** Only the rows that matter most are asked for. The others keep their usual values. */
    private void fillIn(GameForm form) {
        form.row(GameForm.VARIANT).ifPresent(row -> pick(form, row));
        form.row("size").filter(row -> !row.usual().isEmpty()).ifPresent(row -> type(form, row, row.label()));
        // A wrong option of the command line is told before more is asked.
        form.game();
        form.row(GameForm.OPPONENT).ifPresent(row -> form.set(row, pick(row.label(), OPPONENTS)));
        form.row(GameForm.LEVEL).ifPresent(row -> type(form, row, "Level, 1 to " + PlayerContext.STRONGEST));
        form.row(GameForm.SIDE).ifPresent(row -> pick(form, row));
    }

    private void pick(GameForm form, GameForm.Row row) {
        List<Item> items = row.choices().stream()
                .map(id -> new Item(id, row.help().apply(id)))
                .toList();
        form.set(row, pick(row.label(), items));
    }

    private void type(GameForm form, GameForm.Row row, String subject) {
        ask(subject, row.usual(), List.of(), answer -> {
            form.set(row, answer);
            return form.setup();
        });
    }

    private String pick(String subject, List<Item> items) {
        List<String> ids = items.stream().map(Item::id).toList();
        List<String> numbers = new ArrayList<>();
        Columns rows = new Columns();
        for (Item item : items) {
            numbers.add(Integer.toString(numbers.size() + 1));
            rows.row(numbers.size(), item.label(), item.description());
        }
        console.say("\n" + String.join("\n", rows.wrapped()));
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
                console.say(Style.BAD, String.valueOf(mistake.getMessage()));
            }
        }
    }
}
