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
import dev.plyboard.engine.lesson.Lesson;
import dev.plyboard.engine.lesson.LessonRun;
import dev.plyboard.engine.lesson.LessonRun.Feedback;
import dev.plyboard.engine.lesson.Progress;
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
import java.util.Optional;

/** Takes a student through lessons at a prompt. */
final class LessonPrompt {
    private static final List<String> WORDS = List.of("hint", "why", "answer", "board", "skip", "help", "quit");
    private static final String QUIT = "/quit";
    private static final String HELP = "Type a move, or: hint, why MOVE, answer, board, skip (this lesson), quit.";

    private final Console console;
    private final TerminalBoard board;
    private final Provider<Prompt> prompts;
    private Optional<Scene> drawn = Optional.empty();

    @Inject
    LessonPrompt(Console console, TerminalBoard board, Provider<Prompt> prompts) {
        this.console = console;
        this.board = board;
        this.prompts = prompts;
    }

    void teach(List<Lesson> lessons, Progress progress) {
        console.say("\n" + HELP);
        try (Prompt prompt = prompts.get()) {
            for (Lesson lesson : lessons) {
                if (!teach(lesson, prompt, progress)) {
                    return;
                }
            }
        }
        console.paragraph("That was the last lesson.");
    }

    /** Says whether the student stays for another lesson. */
    private boolean teach(Lesson lesson, Prompt prompt, Progress progress) {
        LessonRun study = new LessonRun(lesson);
        console.say(Style.STRONG, "\n== " + lesson.title() + " ==");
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
        console.say(Style.GOOD, "\nLesson done: " + lesson.title());
        reporting(() -> progress.finish(lesson));
        return !console.screen().interactive() || prompt.goesOn("Enter to go on, q to stop");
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

    private void obey(String word, String line, LessonRun study) {
        switch (word) {
            case "hint" -> console.paragraph("Hint: " + study.task().hint());
            case "answer" -> console.paragraph("Play " + study.solutions().get(0) + ".");
            case "help", "?" -> console.paragraph(HELP);
            case "board" -> {
                drawn = Optional.empty();
                ask(study);
            }
            case "why" -> why(line.replaceFirst("^\\S+", ""), study);
            default -> answer(line, study);
        }
    }

    private void why(String question, LessonRun study) {
        if (question.isBlank()) {
            console.paragraph("Name a move: why MOVE.");
            return;
        }
        Explanation explanation = Explanation.of(study.position(), Walkthrough.moveIn(question));
        new Walkthrough(explanation, console::say, this::draw).answer(question);
    }

    private void answer(String move, LessonRun study) {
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

    private void pose(LessonRun study) {
        for (String paragraph : study.task().introduction()) {
            console.say("");
            console.paragraph(paragraph);
        }
        ask(study);
    }

    private void ask(LessonRun study) {
        drawIfNew(Scene.of(study.position()));
        console.say("");
        console.paragraph("Task: " + study.task().question());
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
        console.out().println("\n" + board.draw(scene));
    }
}
