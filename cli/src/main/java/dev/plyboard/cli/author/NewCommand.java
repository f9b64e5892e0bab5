package dev.plyboard.cli.author;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.scaffold.GameTemplate;
import dev.plyboard.engine.scaffold.ParentGame;
import dev.plyboard.engine.text.CommandText;
import dev.plyboard.engine.text.Spelling;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a working game to start from. */
@Command(
        name = "new",
        description = "Write a working game to start from.",
        footer = {
            "%nExamples:",
            "  plyboard new five-field --single-file",
            "  plyboard new house-checkers --from checkers --single-file",
            "  plyboard new five-field --dir ~/games/five-field"
        })
public final class NewCommand implements Callable<Integer> {
    @Parameters(paramLabel = "NAME", description = "The game's id: lower-case letters, digits and hyphens.")
    String name = "";

    @Option(
            names = "--dir",
            paramLabel = "DIR",
            description = "Where to write. By default ./NAME, or the current folder for a single file.")
    Optional<Path> dir = Optional.empty();

    @Option(
            names = "--from",
            paramLabel = "GAME",
            description = "Build on this game: the new one plays as it does until you change a rule.")
    @Nullable
    String from;

    @Option(names = "--variant", paramLabel = "NAME", description = "The variant of --from to build on.")
    Optional<String> variant = Optional.empty();

    @Option(names = "--single-file", description = "Write one .java file, and no Maven module.")
    boolean singleFile;

    private final Catalogue catalogue;
    private final Console console;

    @Inject
    NewCommand(Catalogue catalogue, Console console) {
        this.catalogue = catalogue;
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        GameTemplate game = new GameTemplate(Spelling.normalise(name), parent());
        if (catalogue.loadedGames().stream().anyMatch(other -> other.id().equals(game.id()))) {
            throw new BadInputException("there is already a game called '" + game.id() + "'; choose another name");
        }
        Path folder = dir.orElse(Path.of(singleFile ? "" : game.id()));
        List<Path> files = (singleFile ? game.singleFile() : game.mavenModule()).writeTo(folder);
        Path plugin = singleFile ? files.get(0) : folder.resolve("target").resolve(game.id() + ".jar");
        List<String> next = new ArrayList<>();
        if (!singleFile) {
            next.add(CommandText.of(List.of("mvn", "-q", "-f", files.get(0).toString(), "package")));
        }
        next.add(Launcher.command(List.of("check", game.id()), List.of(plugin)));
        next.add(Launcher.command(List.of("play", game.id()), List.of(plugin)));
        if (console.wantsJson()) {
            console.print(new Fields().put("id", game.id()).put("files", files).put("next", next));
        } else {
            console.say("Wrote:");
            files.forEach(file -> console.line("  %s", file));
            console.say("\nNext:");
            next.forEach(command -> console.line("  %s", command));
        }
        return Exit.DONE;
    }

    private Optional<ParentGame> parent() throws IOException {
        if (from == null) {
            if (variant.isPresent()) {
                throw new BadInputException("--variant needs --from GAME");
            }
            return Optional.empty();
        }
        Game<?, ?> chosen = new Choice(variant, Map.of()).applyTo(catalogue.get(from));
        if (variant.isPresent()
                && chosen.variants().stream().anyMatch(one -> one.rules().isEmpty())
                && !chosen.settings().variant().equals(chosen.variants().get(0).id())) {
            throw new BadInputException("the variants of " + chosen.id()
                    + " are no classes of their own; leave out --variant, and the new game has them all");
        }
        return Optional.of(ParentGame.of(chosen));
    }
}
