package dev.plyboard.cli.games;

import dev.plyboard.api.Game;
import dev.plyboard.api.Option;
import dev.plyboard.api.Variant;
import dev.plyboard.api.capability.Theme;
import dev.plyboard.cli.console.Columns;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.console.Style;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.text.Narrator;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Tells what each game declares about itself. */
@Command(
        name = "games",
        description = "List the games, or one game's variants and options.",
        footer = {"%nExamples:", "  plyboard games", "  plyboard games go", "  plyboard games --plugin Reversi.java"})
public final class GamesCommand implements Runnable {
    @Parameters(arity = "0..1", paramLabel = "GAME", description = "The game to describe.")
    @Nullable
    String gameId;

    private final Catalogue catalogue;
    private final Console console;

    @Inject
    GamesCommand(Catalogue catalogue, Console console) {
        this.catalogue = catalogue;
        this.console = console;
    }

    @Override
    public void run() {
        if (console.wantsJson()) {
            (gameId == null ? catalogue.games() : List.<Game<?, ?>>of(catalogue.get(gameId)))
                    .forEach(game -> console.print(fields(game)));
        } else if (gameId == null) {
            list(catalogue.listings());
        } else {
            describe(catalogue.get(gameId));
        }
    }

    private void list(List<Catalogue.Listing> games) {
        Columns columns = new Columns();
        games.forEach(game -> columns.row(game.id(), game.title(), game.summary()));
        columns.wrapped().forEach(console::say);
        console.say(
                games.isEmpty()
                        ? "There are no games. Load one with --plugin PATH."
                        : "\n'plyboard games GAME' lists a game's variants and options.");
    }

    private void describe(Game<?, ?> game) {
        String summary = game.summary().isEmpty() ? "" : ": " + game.summary();
        console.out().println(console.styled(Style.STRONG, game.title()) + summary);

        Columns variants = new Columns();
        String usual = game.variants().get(0).id();
        for (Variant variant : game.variants()) {
            variants.row(variant.id(), variant.description() + (variant.id().equals(usual) ? " (default)" : ""));
        }
        section("Variants (--variant NAME)", variants);

        Columns options = new Columns();
        for (Option<?> option : game.options()) {
            String byDefault =
                    option.defaultText().map(text -> "; default " + text).orElse("");
            String only = option.variants().isEmpty() ? "" : "; only in " + String.join(", ", option.variants());
            options.row(option.key(), option.description()).row("", option.allowed() + byDefault + only);
        }
        section("Options (-o KEY=VALUE)", options);

        Columns themes = new Columns();
        themes(game).forEach(themes::row);
        section("Themes (--theme NAME)", themes);
    }

    private void section(String heading, Columns rows) {
        if (!rows.lines().isEmpty()) {
            console.say(Style.STRONG, "\n" + heading);
            rows.lines().forEach(console::say);
        }
    }

    private static Fields fields(Game<?, ?> game) {
        Narrator<?, ?> narrator = new Narrator<>(game);
        return new Fields()
                .put("id", game.id())
                .put("title", game.title())
                .put("summary", game.summary())
                .putEach("variants", game.variants(), Variant::id)
                .putEach("options", game.options(), GamesCommand::fields)
                .putEach("sides", narrator.sides(), narrator::id)
                .put("themes", themes(game));
    }

    private static Fields fields(Option<?> option) {
        return new Fields()
                .put("key", option.key())
                .put("description", option.description())
                .put("allowed", option.allowed())
                .put("choices", option.choices())
                .put("default", option.defaultText())
                .put("variants", option.variants());
    }

    private static List<String> themes(Game<?, ?> game) {
        List<Theme<?, ?>> themes = game.capabilities(Theme.class);
        return themes.stream().map(Theme::id).toList();
    }
}
