package dev.plyboard.engine.workshop;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.engine.allowlist.ClassCheck;
import dev.plyboard.engine.allowlist.Refusal;
import dev.plyboard.engine.comparison.LocalGame;
import dev.plyboard.engine.comparison.Lockstep;
import dev.plyboard.engine.comparison.ModelGame;
import dev.plyboard.engine.compiler.CompileException;
import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.conformance.BareViewText;
import dev.plyboard.engine.handin.Work;
import dev.plyboard.engine.rulebook.Book;
import dev.plyboard.engine.scaffold.MavenProject;
import dev.plyboard.engine.scaffold.Scaffold;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.skeleton.GameSource;
import dev.plyboard.engine.skeleton.Skeleton;
import dev.plyboard.engine.source.PackedSources;
import dev.plyboard.engine.tree.Watchdog;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;

/** What a student gets for an assigned game: its rules in words, its file without them, and public cases. */
public final class AssignmentHandout {
    private static final Map<String, String> RULES = Map.of(
            Lockstep.LEGAL_MOVES, "`legalMoves` lists every legal move, and no other",
            Lockstep.PLAY, "`play` leaves the right pieces on the board",
            Lockstep.TURN, "After `play`, the right side is to move",
            Lockstep.OUTCOME, "`outcome` ends the game at the right moment, with the right winner",
            Lockstep.SECRETS, "`seenBy` and `moveSeenBy` show each seat what it knows, and no more");

    private final Game<?, ?> model;
    private final GameSource source;
    private final Skeleton skeleton;
    private final List<ModelGame> cases;

    /** The handout for a game under its settings, or a {@link BadInputException} that says why it can have none. */
    public AssignmentHandout(Game<?, ?> model) {
        this.model = model;
        source = new GameSource(model);
        cases = Watchdog.USUAL.guard(model, () -> PublicCases.of(model, source));
        skeleton = Watchdog.USUAL.guard(model, () -> Uncheck.get(() -> Skeleton.of(model, source)));
    }

    public Skeleton skeleton() {
        return skeleton;
    }

    /** Why the model itself would earn no mark if a student handed it in; empty if it would be run. */
    public Optional<String> objectionToModel() throws IOException {
        return objectionTo(PackedSources.textOf(model.getClass()).orElseThrow());
    }

    private Optional<String> objectionTo(String text) throws IOException {
        try {
            return ClassCheck.refusalsIn(source.compile(text)).stream()
                    .findFirst()
                    .map(Refusal::toString);
        } catch (CompileException e) {
            return Optional.of("may not build on another file or game");
        }
    }

    /** The file to complete, within the folder. */
    public String file() {
        return Work.SOURCES + "/" + skeleton.className().replace('.', '/') + ".java";
    }

    /** The rules that the public cases put to the test. */
    public List<String> rules() {
        return Lockstep.rulesIn(cases);
    }

    /** The rules in words, and what is marked, in Markdown. */
    public String task() {
        StringBuilder text = new StringBuilder(
                "Write the rules of " + model.title() + ". The board, the moves and the drawing are given.\n");
        for (Book.Section section : Book.of(model).withoutCode().sections()) {
            text.append("\n## " + section.heading() + "\n");
            section.parts().forEach(part -> text.append("\n" + inWords(part) + "\n"));
        }
        if (!Book.isWritten(model) && !source.commentsOnRules().isEmpty()) {
            text.append(source.commentsOnRules().stream()
                    .collect(Collectors.joining("\n- ", "\n## In detail\n\n- ", "\n")));
        }
        text.append(
                "\n## What is marked\n\nEach rule counts alike. How you word a reason is free, and you need not write `check`.\n\n| Rule | Is right if |\n| --- | --- |\n");
        rules().forEach(rule -> text.append("| `" + rule + "` | "
                + (RULES.containsKey(rule) ? RULES.get(rule) : "Such a move is not legal: " + refusalUnder(rule))
                + " |\n"));
        return text.toString();
    }

    public Scaffold scaffold(boolean onShelf) throws IOException {
        if (objectionTo(skeleton.text()).isPresent()) {
            throw new BadInputException(model.id()
                    + " cannot be an assignment: the code that students are given would be refused, since a submission "
                    + objectionToModel().orElse("may not use it"));
        }
        String data = PublicCases.write(cases);
        String readme = """
                # %s

                %s
                ## Check your work

                Complete `%s`. You may add methods and files. With this folder for DIR:

                    plyboard workshop grade DIR
                    plyboard play %s --plugin DIR/%s

                The first plays the games of `%s` on your rules, and draws the shortest that goes wrong. Your teacher marks
                with other games too, on the same rules. The folder opens in an IDE as a Maven project.
                """.formatted(model.title(), task(), file(), model.id(), file(), PublicCases.FILE);
        Assignment assignment = new Assignment(model.id(), model.settings(), skeleton.className());
        return MavenProject.named(model.id(), SharedApi.ENGINE)
                .add("README.md", readme)
                .add(file(), skeleton.text())
                .add(PublicCases.FILE, data)
                .add(
                        WorkshopProperties.FILE,
                        WorkshopProperties.text(
                                assignment, onShelf, PublicCases.digest(data), PublicCases.digest(skeleton.text())));
    }

    private static String inWords(Book.Part part) {
        if (part instanceof Book.Figure figure) {
            Scene scene = figure.slide().scene();
            return "```text\n" + BareViewText.of(scene.view(), scene.sides()) + "\n```\n\n"
                    + figure.slide().caption();
        }
        return ((Book.Paragraph) part).text();
    }

    /** The model's own sentence for the earliest such move among the cases. */
    private String refusalUnder(String rule) {
        for (ModelGame played : cases) {
            for (int ply = 0; ply < played.positions().size(); ply++) {
                for (Map.Entry<String, String> refused :
                        played.positions().get(ply).refused().entrySet()) {
                    if (refused.getValue().equals(rule)) {
                        return new LocalGame<>(model)
                                .sentenceAgainst(refused.getKey(), played.line().upTo(ply))
                                .replace("|", "\\|");
                    }
                }
            }
        }
        throw new IllegalArgumentException("no case has the rule " + rule);
    }
}
