package dev.plyboard.cli.learn;

import dev.plyboard.api.BadInputException;
import dev.plyboard.cli.board.TerminalBoard;
import dev.plyboard.cli.console.Columns;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.explain.Walkthrough;
import dev.plyboard.cli.explain.Why;
import dev.plyboard.cli.prompt.Prompt;
import dev.plyboard.cli.prompt.Question;
import dev.plyboard.engine.explain.Explanation;
import dev.plyboard.engine.lesson.Attempt;
import dev.plyboard.engine.lesson.Attempt.Feedback;
import dev.plyboard.engine.lesson.Lesson;
import dev.plyboard.engine.lesson.Progress;
import dev.plyboard.engine.picture.Slide;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.textbook.Verdict;
import dev.plyboard.engine.tree.Node;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Optional;

/** Takes a student through lessons at a prompt. */
final class Tutor {
    private static final List<String> WORDS = List.of("hint", "why", "answer", "board", "skip", "help", "quit");
    private static final String HELP = "Type a move, or: hint, why MOVE, answer, board, skip (this lesson), quit.";

    private final Console console;
    private final TerminalBoard board;
    private final Provider<Prompt> prompts;
    private Optional<Scene> drawn = Optional.empty();

    @Inject
    Tutor(Console console, TerminalBoard board, Provider<Prompt> prompts) {
        this.console = console;
        this.board = board;
        this.prompts = prompts;
    }

    void teach(List<Lesson> lessons, Progress progress) {
        say("");
        say(HELP);
        try (Prompt prompt = prompts.get()) {
            for (Lesson lesson : lessons) {
                if (!teach(lesson, prompt, progress)) {
                    return;
                }
            }
        }
        say("That was the last lesson.");
    }

    /** Says whether the student stays for another lesson. */
    private boolean teach(Lesson lesson, Prompt prompt, Progress progress) {
        Attempt attempt = new Attempt(lesson);
        console.out().println("\n" + console.styled(Style.STRONG, "== " + lesson.title() + " =="));
        pose(attempt);
        while (!attempt.isDone()) {
            Node<?, ?> node = attempt.position();
            String side =
                    PlainText.line(new Narrator<>(node.game()).name(node.board().toMove()));
            String line =
                    prompt.ask(Question.of(side + "> ", WORDS)).orElse("/quit").strip();
            // As in play, a word that is also a move needs a slash.
            String word = Verdict.on(node, line).move().isPresent()
                    ? ""
                    : Spelling.normalise(line).replaceFirst("^/", "").split("\\s", 2)[0];
            if (List.of("quit", "exit", "0").contains(word)) {
                return false;
            } else if (word.equals("skip")) {
                return true;
            } else if (!line.isEmpty()) {
                reporting(() -> obey(word, line, attempt));
            }
        }
        console.out().println("\n" + console.styled(Style.GOOD, "Lesson done: " + lesson.title()));
        reporting(() -> progress.finish(lesson));
        return !console.screen().interactive()
                || prompt.ask(Question.of("Enter to go on, q to stop: ", List.of()))
                        .filter(String::isBlank)
                        .isPresent();
    }

    private void obey(String word, String line, Attempt attempt) {
        switch (word) {
            case "hint" -> say("Hint: " + attempt.task().hint());
            case "answer" -> say("Play " + attempt.solutions().get(0) + ".");
            case "help", "?" -> say(HELP);
            case "board" -> {
                drawn = Optional.empty();
                ask(attempt);
            }
            case "why" -> why(Why.of(line.replaceFirst("^\\S+", "")), attempt);
            default -> answer(line, attempt);
        }
    }

    private void why(Why why, Attempt attempt) {
        if (why.move().isEmpty()) {
            say("Name a move: why MOVE.");
            return;
        }
        Explanation explanation = Explanation.of(Verdict.on(attempt.position(), why.move()));
        new Walkthrough(explanation, text -> console.out().println(PlainText.lines(text)), this::draw).answer(why);
    }

    private void answer(String move, Attempt attempt) {
        Feedback feedback = attempt.answer(move);
        console.out()
                .println(feedback.right() ? console.styled(Style.GOOD, "Right.") : console.styled(Style.BAD, "No."));
        for (Slide slide : feedback.slides()) {
            drawIfNew(slide.scene());
            say(slide.caption());
        }
        if (!feedback.right()) {
            ask(attempt);
        } else if (!attempt.isDone()) {
            pose(attempt);
        }
    }

    private void pose(Attempt attempt) {
        for (String paragraph : attempt.task().introduction()) {
            say("");
            say(paragraph);
        }
        ask(attempt);
    }

    private void ask(Attempt attempt) {
        drawIfNew(Scene.of(attempt.position()));
        say("");
        say("Task: " + attempt.task().question());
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

    private void say(String text) {
        Columns.wrap(List.of(PlainText.line(text).split(" ")), Columns.SCREEN).forEach(console.out()::println);
    }
}
