package dev.plyboard.cli.play;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.fullscreen.FullScreen;
import dev.plyboard.cli.options.GameOptions;
import dev.plyboard.cli.options.PositionLoader;
import dev.plyboard.cli.options.PositionOptions;
import dev.plyboard.cli.play.game.SavedSetup;
import dev.plyboard.cli.play.game.SeatOptions;
import dev.plyboard.cli.play.menu.GameForm;
import dev.plyboard.cli.play.menu.Menu;
import dev.plyboard.cli.play.menu.MenuScreen;
import dev.plyboard.cli.prompt.Prompt;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.storage.Autosave;
import dev.plyboard.engine.storage.SavedGames;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Decides which game is played: a new one, a record or a saved one. */
@Command(
        name = "play",
        description = "Play or review a game in the terminal.",
        footer = {
            "%nA player P is human (the default), random, computer[:level=1..8,time=MS,nodes=N,threads=N],",
            "mcts[:...] or engine:COMMAND. In a game, 'help' lists what you can type.",
            "%nExamples:",
            "  plyboard play",
            "  plyboard play go --size 9 --white computer:level=3",
            "  plyboard play checkers --variant international --clock 5m+3s --save game.pdn",
            "  plyboard play --load game.sgf --ply 0",
            "  plyboard play --resume"
        })
public final class PlayCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "GAME", description = "The game. Without one, a menu asks.")
    @Nullable
    String gameId;

    @Mixin
    SeatOptions seats = new SeatOptions();

    @Mixin
    GameOptions gameOptions = new GameOptions();

    @Mixin
    PositionOptions position = new PositionOptions();

    @Option(names = "--save", paramLabel = "FILE", description = "Keep the game in this file, move by move.")
    Optional<Path> save = Optional.empty();

    @Option(
            names = "--resume",
            arity = "0..1",
            paramLabel = "N",
            description = "Continue the latest unfinished game, or number N of --list.")
    @Nullable
    String resume;

    @Option(names = "--list", description = "List the unfinished games.")
    boolean list;

    @Option(names = "--adviser", paramLabel = "P", description = "Who gives hints (default: computer).")
    String adviser = Players.COMPUTER;

    @Option(names = "--theme", paramLabel = "NAME", description = "Another look; 'games GAME' lists them.")
    Optional<String> theme = Optional.empty();

    @Option(names = "--plain", description = "A prompt that scrolls, in place of the full screen.")
    boolean plain;

    private final Catalogue catalogue;
    private final PositionLoader loader;
    private final SavedGames savedGames;
    private final UnfinishedGames unfinished;
    private final GameStarter starter;
    private final Prompt prompt;
    private final Console console;
    private final FullScreen screen;

    @Inject
    PlayCommand(
            Catalogue catalogue,
            PositionLoader loader,
            SavedGames savedGames,
            UnfinishedGames unfinished,
            GameStarter starter,
            Prompt prompt,
            Console console,
            FullScreen screen) {
        this.screen = screen;
        this.catalogue = catalogue;
        this.loader = loader;
        this.savedGames = savedGames;
        this.unfinished = unfinished;
        this.starter = starter;
        this.prompt = prompt;
        this.console = console;
    }

    @Override
    public Integer call() {
        try (prompt;
                screen) {
            if (resume != null && catalogue.find(resume).isPresent()) {
                // In "play --resume go" the word is the game, and not a saved game's number.
                gameId = resume;
                resume = "";
            }
            String known = gameId == null ? null : catalogue.get(gameId).id();
            if (list) {
                unfinished.list(known);
                return Exit.DONE;
            } else if (resume != null) {
                return resume(known, resume);
            }
            return known == null && !position.loadsRecord()
                    ? fromMenu()
                    : start(known, gameOptions.choice(), new SavedSetup(Map.of()));
        } catch (Menu.LeftException left) {
            return Exit.DONE;
        }
    }

    private boolean wantsScreen() {
        return console.isHeard() && !plain;
    }

    private int fromMenu() {
        Choice given = gameOptions.choice();
        Function<Game<?, ?>, GameForm> forms = game -> new GameForm(game, given, seats, !position.isEmpty());
        if (wantsScreen()) {
            screen.holdWarnings();
        }
        Optional<String> latest = setsUpGame() ? Optional.empty() : unfinished.latest();
        Optional<GameForm> filled = wantsScreen()
                ? new MenuScreen(screen, catalogue, console.colourful(), forms).ask(latest)
                : new Menu(prompt, console, catalogue, forms).ask(latest);
        return filled.map(form -> start(form.gameId(), form.choice(), form.setup()))
                .orElseGet(() -> resume(null, ""));
    }

    private int start(@Nullable String game, Choice choice, SavedSetup setup) {
        return sit(savedGames.start(loader.openToPlay(game, choice, position)), setup, !position.loadsRecord());
    }

    private int resume(@Nullable String game, String which) {
        if (setsUpGame()) {
            throw new BadInputException("a resumed game keeps its variant, options and position; leave those out");
        }
        Autosave<?, ?> autosave = savedGames.resume(unfinished.pick(game, which));
        return sit(autosave, new SavedSetup(autosave.facts()), false);
    }

    private int sit(Autosave<?, ?> autosave, SavedSetup setup, boolean isNew) {
        seats.applyTo(setup, autosave.current().game());
        theme.ifPresent(setup::setTheme);
        save.ifPresent(setup::setFile);
        return starter.run(
                autosave, setup, isNew, adviser, prompt, Optional.of(screen).filter(any -> wantsScreen()));
    }

    private boolean setsUpGame() {
        return !position.isEmpty() || !gameOptions.choice().equals(Choice.DEFAULTS);
    }
}
