package dev.plyboard.cli.rulebook;

import dev.plyboard.api.Game;
import dev.plyboard.cli.board.TerminalBoard;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.explain.SourceListing;
import dev.plyboard.cli.explain.StepsReport;
import dev.plyboard.cli.options.GameOptions;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.rulebook.Book;
import dev.plyboard.engine.rulebook.Book.Figure;
import dev.plyboard.engine.rulebook.Book.Link;
import dev.plyboard.engine.rulebook.Book.Paragraph;
import dev.plyboard.engine.rulebook.Book.Part;
import dev.plyboard.engine.rulebook.Book.Section;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints a variant's rule book. */
@Command(
        name = "rules",
        description = "Print a variant's rules, with diagrams and the code that enforces them.",
        footer = {"%nExamples:", "  plyboard rules checkers --variant russian", "  plyboard rules go ko"})
public final class RulesCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "GAME", description = "The game.")
    String gameId = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "RULE", description = "Just this rule id, with its code.")
    @Nullable
    String rule;

    @Mixin
    GameOptions gameOptions;

    @Option(names = "--source", description = "Print the code of every rule.")
    boolean source;

    private final Catalogue catalogue;
    private final Console console;

    @Inject
    RulesCommand(Catalogue catalogue, Console console) {
        this.catalogue = catalogue;
        this.console = console;
    }

    @Override
    public void run() {
        Game<?, ?> game = gameOptions.choice().applyTo(catalogue.get(gameId));
        Book book = rule == null ? Book.of(game) : Book.of(game, rule).about(rule);
        if (console.wantsJson()) {
            console.print(new Fields()
                    .put("game", game.id())
                    .put("variant", book.variant().id())
                    .put("rules", book.ruleIds())
                    .putEach("sections", book.sections(), RulesCommand::fields));
        } else {
            print(book, source || rule != null);
        }
    }

    private void print(Book book, boolean withSource) {
        console.say(Style.STRONG, book.title() + ", " + book.variant().id());
        console.paragraph(book.variant().description());
        for (Section section : book.sections()) {
            console.say(Style.STRONG, "\n== " + section.heading() + " ==");
            boolean afterLink = false;
            for (Part part : section.parts()) {
                if (withSource || !afterLink || !(part instanceof Link)) {
                    console.out().println();
                }
                print(part, withSource);
                afterLink = part instanceof Link;
            }
        }
        if (!withSource && !book.links().isEmpty()) {
            console.out().println();
            console.paragraph("Add a rule's id to this command to read its code, or --source to read it all.");
        }
    }

    private void print(Part part, boolean withSource) {
        if (part instanceof Paragraph paragraph) {
            console.paragraph(paragraph.text());
        } else if (part instanceof Figure figure) {
            TerminalBoard.print(figure.slide().scene(), console);
            console.paragraph(figure.slide().caption());
        } else if (part instanceof Link link) {
            console.paragraph(
                    link.rule().map(id -> "[" + id + "] is enforced by ").orElse("See ")
                            + link.code().place());
            if (withSource) {
                SourceListing.of(link.code(), true).forEach(console::say);
            }
        }
    }

    private static Fields fields(Section section) {
        return new Fields().put("heading", section.heading()).putEach("parts", section.parts(), RulesCommand::fields);
    }

    private static Fields fields(Part part) {
        if (part instanceof Figure figure) {
            return new Fields()
                    .put("caption", figure.slide().caption())
                    .put("position", figure.position())
                    .put("moves", figure.moves())
                    .put("move", figure.move())
                    .putAll(StepsReport.board(figure.slide().scene()));
        }
        return part instanceof Link link
                ? new Fields().put("rule", link.rule()).putAll(SourceListing.fields(link.code()))
                : new Fields().put("text", ((Paragraph) part).text());
    }
}
