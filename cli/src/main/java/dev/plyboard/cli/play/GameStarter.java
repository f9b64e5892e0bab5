package dev.plyboard.cli.play;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Presentation;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Environment;
import dev.plyboard.cli.options.Themes;
import dev.plyboard.cli.prompt.Prompt;
import dev.plyboard.engine.file.OutputFiles;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.storage.Autosave;
import dev.plyboard.engine.table.Policy;
import dev.plyboard.engine.table.Rolls;
import dev.plyboard.engine.table.Seat;
import dev.plyboard.engine.table.Table;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.random.RandomGenerator;

/** Seats the players at a table, and runs their game. */
record GameStarter(
        Players players,
        Records records,
        OutputFiles files,
        Console console,
        Environment environment,
        Clock clock,
        RandomGenerator random,
        PlayOutput output) {

    @Inject
    GameStarter {}

    /**
     * Plays a game and gives its exit code.
     *
     * @param isNew whether the game starts here, and does not come with its own names and date
     */
    <B extends Board, M extends Move> int run(Autosave<B, M> autosave, SavedSetup setup, boolean isNew, Prompt prompt) {
        Node<B, M> node = autosave.current();
        autosave.warnings().forEach(console::warn);
        Presentation<B, M> theme = Themes.named(setup.theme(), node.game());
        try (Programs<B, M> programs = new Programs<>(node.game(), players, random)) {
            programs.fill(setup);
            if (isNew) {
                node.tree().tags().put(GameTree.DATE, LocalDate.now(clock).toString());
                programs.all().stream()
                        .filter(seat -> setup.name(seat).isEmpty())
                        .forEach(seat -> setup.setName(seat, usualName(seat, programs, setup)));
            }
            List<Seat> seats = programs.all().stream()
                    .map(seat -> new Seat(
                            programs.isHuman(seat) ? Seat.Kind.PERSON : Seat.Kind.COMPUTER,
                            setup.name(seat).orElse(null),
                            setup.clock(seat).orElse(null)))
                    .toList();
            // A record that is opened in its middle, with no program and no clock, is only being looked at.
            boolean onlyLooking = setup.isFromFirstRelease()
                    || (autosave.facts().isEmpty()
                            && seats.stream()
                                    .allMatch(seat -> seat.kind() == Seat.Kind.PERSON && seat.clock() == null));
            Table<B, M> table = new Table<>(
                    onlyLooking ? node.lineEnd() : node,
                    Policy.PRACTICE,
                    seats,
                    setup.rolls(() -> Rolls.of(node.game(), random)));
            Node<B, M> shown = setup.shownIn(node).orElse(node);
            Commentary<B, M> commentary =
                    new Commentary<>(shown.equals(table.current()) ? table : table.at(shown), theme, output);
            TerminalGame<B, M> game = new TerminalGame<>(
                    table, commentary, new GameSaver<>(autosave, setup, records, files, console), clock);
            if (isNew && node.ply() > 0) {
                game.keep();
            } else {
                game.keepPlace();
            }
            return new PlayDialogue<>(game, programs, output).run(prompt);
        }
    }

    private String usualName(int seat, Programs<?, ?> programs, SavedSetup setup) {
        if (!programs.isHuman(seat)) {
            return setup.player(seat);
        }
        return environment
                .get("USER")
                .or(() -> environment.get("USERNAME"))
                .filter(user -> programs.humans().size() == 1)
                .orElse("Player " + (seat + 1));
    }
}
