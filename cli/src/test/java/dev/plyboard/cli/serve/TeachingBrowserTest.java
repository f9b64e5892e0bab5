package dev.plyboard.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Lessons, the rule book and explanations. */
abstract class TeachingBrowserTest extends BrowserFixture {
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
    void aLessonIsTakenAndExplained() {
        ann.open(server.url() + "learn");
        ann.follow("Snapback");
        ann.hurry();
        ann.click("A1");
        ann.sees(".feedback", "White plays B1");
        ann.press("Try again");
        ann.click("B1");
        ann.sees(".actions", "Next task");
        ann.press("Next task");
        ann.click("B1");
        ann.sees(".feedback", "This is no ko");
        ann.allowMotion();
        ann.press("Why?");
        ann.find(".steps li:not(:first-child) [aria-current]");
        ann.keys(Keys.HOME, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        ann.sees(".legend", "stones");
        ann.keys(Keys.END);
        ann.sees(".sentence", "It captures 3");
        ann.open(server.url() + "learn/go");
        ann.sees(".courses", "1 of");
        assertThat(home.resolve("progress.txt")).content().contains("go snapback");
    }

    @Test
    void aTeachersLessonIsTakenAndFollowsItsFile() throws IOException {
        ann.open(server.url() + "learn");
        ann.hurry();
        Path file = Files.writeString(home.resolve("lessons/100% #1?.lesson"), OWN_LESSON);
        ann.find("a[href*='100']");
        ann.follow("<b>Mine</b>");
        ann.hurry();
        ann.find(".typing input").sendKeys("C3", Keys.ENTER);
        ann.find(".actions .primary:focus");
        ann.keys(Keys.ENTER);
        ann.find(".typing input:focus");
        ann.click("C3");
        ann.find(".actions a[href='/rules/go/chinese#occupied']");
        ann.doubleClick("Next task", "Pass");
        ann.sees(".title", "task 3 of 3");
        assertThat(ann.script("return document.querySelector('.board[aria-busy], .feedback p')"))
                .isNull();

        assertThat(troubleLogged()).isEmpty();
        Files.writeString(file, OWN_LESSON.replace("task: Begin", "tsak: Begin"));
        ann.sees(".plugin-problems", "#1?.lesson, line 5: ");
        ann.script("document.body.dataset.leaving = true");
        Files.writeString(file, OWN_LESSON.replace("task: Begin.", "task: Begin again."));
        ann.find("body:not([data-leaving]) .task:focus");
        ann.sees(".task", "Begin again.");
        assertThat(troubleLogged()).contains("line 5: ");
    }

    @Test
    void aRuleIsReadAndItsDiagramExplained() throws IOException {
        ann.open(server.url() + "rules/gomoku/renju#double-three");
        ann.sees("details[open]", "protected Optional<Violation> doubleThree(");
        ann.press("Step by step");
        ann.sees("dialog", "Why c3 is refused");
        assertThat(ann.accessibilityFaults()).isEmpty();
    }

    @Test
    void aGameSaysWhyAMoveIsRefusedOrLegal() {
        begin("checkers", "B:W15,22,32:B1,10");
        ann.click("1", "5");
        ann.sees(".notice", "Why?");
        ann.find(".notice a[href='/rules/checkers/english#must-capture']");
        String tall =
                "return document.querySelector('.caption').getBoundingClientRect().height / document.querySelector('.dark-square').getBoundingClientRect().height > 0.28";
        assertThat(ann.script(tall))
                .as("a square's number is large enough to read")
                .isEqualTo(true);
        ann.press("Why?");
        ann.find("dialog[open]");
        ann.keys(Keys.END);
        ann.sees(".code", "ViolationFinder.mustCapture");
        ann.emulate(true, true);
        assertThat(ann.script("return document.documentElement.scrollWidth")).isEqualTo(360L);
        ann.emulate(false, false);
        ann.press("Close");

        ann.press("Explain a move");
        ann.click("10", "19");
        ann.sees("dialog", "Why 10x19 is legal");
        ann.reaches(0);
    }
}
