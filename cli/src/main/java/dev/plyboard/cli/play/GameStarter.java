package dev.plyboard.cli.play;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Presentation;
import dev.plyboard.api.view.View;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Environment;
import dev.plyboard.cli.fullscreen.FullScreen;
import dev.plyboard.cli.options.Themes;
import dev.plyboard.cli.play.dialogue.PlayDialogue;
import dev.plyboard.cli.play.dialogue.PlayOutput;
import dev.plyboard.cli.play.game.GameSaver;
import dev.plyboard.cli.play.game.Programs;
import dev.plyboard.cli.play.game.SavedSetup;
import dev.plyboard.cli.play.game.TerminalGame;
import dev.plyboard.cli.play.game.Viewer;
import dev.plyboard.cli.play.screen.GameScreen;
import dev.plyboard.cli.play.screen.ScreenNotes;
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
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Seats the players at a table, and runs their game. */
record GameStarter(
        Players players,
        Records records,
        OutputFiles files,
        Console console,
        Environment environment,
        Clock clock,
        RandomGenerator random) {

    @Inject
    GameStarter {}

    /**
     * Plays a game and gives its exit code.
     *
     * @param isNew whether the game starts here, and does not come with its own names and date
     * @param offered the full screen, if it is wanted. A theme of bare letters does without it
     */
    <B extends Board, M extends Move> int run(
            Autosave<B, M> autosave,
            SavedSetup setup,
            boolean isNew,
            String adviser,
            Prompt prompt,
            Optional<FullScreen> offered) {
        Node<B, M> node = autosave.current();
        node.requireWhole();
        Presentation<B, M> theme = Themes.named(setup.theme(), node.game());
        Optional<FullScreen> screen =
                offered.filter(any -> theme.view(node.board()).surface() != View.Surface.TEXT);
        screen.ifPresentOrElse(FullScreen::holdWarnings, () -> offered.ifPresent(FullScreen::close));
        ScreenNotes notes = new ScreenNotes(console);
        autosave.warnings().forEach(console::warn);
        try (Programs<B, M> programs = new Programs<>(node.game(), players, random)) {
            programs.fill(setup, adviser);
            if (isNew) {
                node.requireSetUp();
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
            Node<B, M> start = onlyLooking ? node.lineEnd() : node;
            Table<B, M> table =
                    new Table<>(start, Policy.PRACTICE, seats, setup.rolls(() -> Rolls.of(node.game(), random)));
            Viewer viewer = new Viewer(programs.humans());
            TerminalGame<B, M> game = new TerminalGame<>(
                    table,
                    programs,
                    theme,
                    screen.isPresent() ? notes : new PlayOutput(console),
                    viewer,
                    new GameSaver<>(autosave, setup, viewer.ofFiles(), records, files, console),
                    clock);
            Optional.of(setup.shownIn(node).orElse(node))
                    .filter(shown -> !shown.equals(start))
                    .ifPresent(game::turnTo);
            // A roll is kept before it is seen, so that starting again brings no other.
            if ((isNew && node.ply() > 0) || !table.current().equals(start)) {
                game.keep();
            } else {
                game.keepPlace();
            }
            return screen.isPresent()
                    ? new GameScreen<>(game, notes, screen.get()).run()
                    : new PlayDialogue<>(game, console, prompt).run();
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
