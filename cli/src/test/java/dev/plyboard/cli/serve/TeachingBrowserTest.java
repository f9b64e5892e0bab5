package dev.plyboard.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Lessons, the rule book and explanations, in Chromium. */
class TeachingBrowserTest {
    private static final String OWN_LESSON = """
            plyboard lesson 1
            game: go
            options: size=5
            title: <b>Mine</b>
            task: Begin.
            right C3: Good.
            task: Try the same point.
            refused C3 as occupied: So it is.
            task: Play anything.
            right *: Done.
            """;

    @Test
    void aStudentTakesALessonReadsTheRulesAndAsksWhy(@TempDir Path home) throws IOException {
        Path own = Files.writeString(
                Files.createDirectory(home.resolve("lessons")).resolve("100% #1?.lesson"), OWN_LESSON);
        try (Browser student = new Browser();
                ServerProcess server = new ServerProcess(home)) {
            takeALesson(student, server.url());
            assertThat(home.resolve("progress.txt")).content().contains("go snapback");
            readTheRules(student, server.url());
            askWhyInAGame(student, server.url());
            assertThat(server.log()).isEmpty();
            takeATeachersLesson(student, server.url(), own);
            assertThat(student.scriptErrors()).isEmpty();
        }
    }

    private static void takeALesson(Browser student, String url) {
        student.open(url + "learn");
        student.follow("Snapback");
        student.click("A1");
        student.sees(".feedback", "White plays B1");
        student.press("Try again");
        student.click("B1");
        student.sees(".actions", "Next task");
        student.press("Next task");
        student.click("B1");
        student.sees(".feedback", "This is no ko");
        student.press("Why?");
        student.sees(".sentence", "Step 2 of");
        student.keys(Keys.HOME, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        student.sees(".legend", "stones");
        student.keys(Keys.END);
        student.sees(".sentence", "It captures 3");
        student.open(url + "learn/go");
        student.sees(".courses", "1 of");
    }

    private static void takeATeachersLesson(Browser student, String url, Path file) throws IOException {
        student.open(url + "learn");
        student.follow("<b>Mine</b>");
        student.find(".typing input").sendKeys("C3", Keys.ENTER);
        student.find(".actions .primary:focus");
        student.keys(Keys.ENTER);
        student.find(".typing input:focus");
        student.click("C3");
        student.find(".actions a[href='/rules/go/chinese#occupied']");
        student.doubleClick("Next task", "Pass");
        student.sees(".title", "task 3 of 3");
        assertThat(student.script("return document.querySelector('.board[aria-busy], .feedback p')"))
                .isNull();

        Files.writeString(file, OWN_LESSON.replace("task: Begin", "tsak: Begin"));
        student.sees(".plugin-problems", "#1?.lesson, line 5: ");
        student.script("document.body.dataset.leaving = true");
        Files.writeString(file, OWN_LESSON.replace("task: Begin.", "task: Begin again."));
        student.find("body:not([data-leaving]) .task:focus");
        student.sees(".task", "Begin again.");
    }

    private static void readTheRules(Browser student, String url) throws IOException {
        student.open(url + "rules/gomoku/renju#double-three");
        student.sees("details[open]", "protected Optional<Violation> doubleThree(");
        student.press("Step by step");
        student.sees("dialog", "Why c3 is refused");
        assertThat(student.accessibilityFaults()).isEmpty();
    }

    private static void askWhyInAGame(Browser student, String url) {
        student.open(url + "new/checkers#position=B:W15,22,32:B1,10");
        student.press("One screen");
        student.follow("Start the game");
        student.click("1", "5");
        student.sees(".notice", "Why?");
        student.find(".notice a[href='/rules/checkers/english#must-capture']");
        String tall =
                "return document.querySelector('.caption').getBoundingClientRect().height / document.querySelector('.dark-square').getBoundingClientRect().height > 0.28";
        assertThat(student.script(tall))
                .as("a square's number is large enough to read")
                .isEqualTo(true);
        student.press("Why?");
        student.find("dialog[open]");
        student.keys(Keys.END);
        student.sees(".code", "ViolationFinder.mustCapture");
        student.emulate(true, true);
        assertThat(student.script("return document.documentElement.scrollWidth"))
                .isEqualTo(360L);
        student.emulate(false, false);
        student.press("Close");

        student.press("Explain a move");
        student.click("10", "19");
        student.sees("dialog", "Why 10x19 is legal");
        student.reaches(0);
    }
}
