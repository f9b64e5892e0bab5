package dev.plyboard.cli.learn;

import dev.plyboard.api.BadInputException;
import dev.plyboard.cli.board.TerminalBoard;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.explain.Walkthrough;
import dev.plyboard.cli.prompt.MoveChooser;
import dev.plyboard.cli.prompt.Prompt;
import dev.plyboard.cli.prompt.PromptRequest;
import dev.plyboard.cli.report.RuleReference;
import dev.plyboard.engine.explain.Explanation;
import dev.plyboard.engine.lesson.Quiz;
import dev.plyboard.engine.lesson.Quiz.Feedback;
import dev.plyboard.engine.picture.Slide;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.textbook.CheckedMove;
import dev.plyboard.engine.tree.Node;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Takes a student through lessons or puzzles at a prompt. */
public final class QuizPrompt {
    private static final List<String> WORDS = List.of("hint", "why", "answer", "board", "skip", "help", "quit");
    private static final String QUIT = "/quit";
    private static final String HELP = "Type a move, or: hint, why MOVE, answer, board, skip (this one), quit.";

    private final Console console;
    private final Provider<Prompt> prompts;
    private Optional<Scene> drawn = Optional.empty();

    public record Item(String title, Quiz quiz, Runnable whenDone) {}

    @Inject
    QuizPrompt(Console console, Provider<Prompt> prompts) {
        this.console = console;
        this.prompts = prompts;
    }

    /**
     * Sets one quiz after another, until they run out or the student leaves.
     *
     * @param noun what each is called
     * @param quizzes each made only when its turn comes
     */
    public void setAll(String noun, Iterable<Item> quizzes) {
        console.say("\n" + HELP);
        try (Prompt prompt = prompts.get()) {
            for (Item item : quizzes) {
                if (!set(item, prompt)) {
                    return;
                }
                if (item.quiz.isDone()) {
                    console.say(Style.GOOD, "\n" + noun + " done: " + item.title);
                    reporting(item.whenDone);
                    if (console.screen().interactive() && !prompt.goesOn("Enter to go on, q to stop")) {
                        return;
                    }
                }
            }
        }
        console.paragraph("That was the last " + noun.toLowerCase(Locale.ROOT) + ".");
    }

    /** Says whether the student stays for another. */
    private boolean set(Item item, Prompt prompt) {
        Quiz study = item.quiz;
        console.say(Style.STRONG, "\n== " + item.title + " ==");
        pose(study);
        while (!study.isDone()) {
            Node<?, ?> node = study.position();
            String line = read(node, prompt);
            // As in play, a word that is also a move needs a slash.
            String word = CheckedMove.on(node, line).move().isPresent()
                    ? ""
                    : Spelling.normalise(line).replaceFirst("^/", "").split("\\s", 2)[0];
            if (List.of("quit", "exit", "0").contains(word)) {
                return false;
            } else if (word.equals("skip")) {
                return true;
            } else if (!line.isEmpty()) {
                reporting(() -> obey(word, line, study));
            }
        }
        return true;
    }

    /** The student's next line, after the choice that it leaves if it is only the path of several moves. */
    private String read(Node<?, ?> node, Prompt prompt) {
        String side =
                PlainText.line(new Narrator<>(node.game()).name(node.board().toMove()));
        String line = prompt.ask(PromptRequest.of(side + " to move", WORDS)).orElse(QUIT);
        while (true) {
            MoveChooser chooser = MoveChooser.of(CheckedMove.on(node, line)).orElse(null);
            if (chooser == null) {
                return line.strip();
            }
            console.say(chooser.list());
            line = prompt.ask(PromptRequest.of(chooser.question(), chooser.moves()))
                    .map(chooser::resolve)
                    .orElse(QUIT);
        }
    }

    private void obey(String word, String line, Quiz study) {
        switch (word) {
            case "hint" -> console.paragraph("Hint: " + study.hint());
            case "answer" -> console.paragraph("Play " + study.reveal() + ".");
            case "help", "?" -> console.paragraph(HELP);
            case "board" -> {
                drawn = Optional.empty();
                ask(study);
            }
            case "why" -> why(line.replaceFirst("^\\S+", ""), study);
            default -> answer(line, study);
        }
    }

    private void why(String question, Quiz study) {
        if (question.isBlank()) {
            console.paragraph("Name a move: why MOVE.");
            return;
        }
        Explanation explanation = Explanation.of(study.position(), Walkthrough.moveIn(question));
        new Walkthrough(explanation, console::say, this::draw).answer(question);
    }

    private void answer(String move, Quiz study) {
        CheckedMove<?, ?> verdict = CheckedMove.on(study.position(), move);
        Feedback feedback = study.answer(verdict);
        console.say(feedback.right() ? Style.GOOD : Style.BAD, feedback.right() ? "Right." : "No.");
        for (Slide slide : feedback.slides()) {
            drawIfNew(slide.scene());
            console.paragraph(slide.caption());
        }
        verdict.violation()
                .ifPresent(broken -> console.say(
                        Style.QUIET, RuleReference.to(broken, verdict.before().game())));
        if (!feedback.right()) {
            ask(study);
        } else if (!study.isDone()) {
            pose(study);
        }
    }

    private void pose(Quiz study) {
        for (String paragraph : study.introduction()) {
            console.say("");
            console.paragraph(paragraph);
        }
        ask(study);
    }

    private void ask(Quiz study) {
        drawIfNew(Scene.of(study.position()));
        console.say("");
        console.paragraph("Task: " + study.question());
    }

    private void reporting(Runnable action) {
        try {
            action.run();
        } catch (BadInputException refused) {
            console.warn(String.valueOf(refused.getMessage()));
        }
    }

    private void drawIfNew(Scene scene) {
        if (!drawn.map(Scene::view).equals(Optional.of(scene.view()))) {
            draw(scene);
        }
    }

    private void draw(Scene scene) {
        drawn = Optional.of(scene);
        TerminalBoard.printApart(scene, console);
    }
}
