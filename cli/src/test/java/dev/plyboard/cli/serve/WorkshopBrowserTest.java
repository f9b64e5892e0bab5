package dev.plyboard.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** An exercise from its stub to a pass, with no terminal, in Chromium. */
class WorkshopBrowserTest {
    private static final String EDITOR = "ace.edit(document.querySelector('.editor'))";

    @Test
    void aStudentSolvesAnExerciseAndLosesNoWork(@TempDir Path home) throws IOException {
        try (Browser student = new Browser();
                ServerProcess server = new ServerProcess(home)) {
            student.open(server.url() + "workshop/gomoku-five");
            student.sees(".notice", "Only whoever started the server");
            student.open(server.workshopUrl());
            student.follow("Five in a row");

            solve(student);
            student.open(student.address());
            keepTheWork(student);
            assertThat(student.scriptErrors()).isEmpty();
            assertThat(server.log()).isEmpty();
        }
    }

    private static void solve(Browser student) throws IOException {
        String right = new String(
                WorkshopBrowserTest.class
                        .getResourceAsStream("/workshop/FiveInARow.java.txt")
                        .readAllBytes(),
                UTF_8);
        student.script(EDITOR + ".setValue(arguments[0], -1)", right.replace("return false", "return flase"));
        student.press("Run");
        student.sees(".line-links", "cannot find symbol");
        student.sees(".ace_gutter-cell.ace_error", "20");

        student.script(EDITOR + ".setValue(arguments[0], -1)", right.replace(", {-1, 1}", ""));
        student.press("Run");
        student.sees(".mistake", "diagonal");
        student.sees(".answers", "Expected: true");
        assertThat(student.accessibilityFaults()).isEmpty();
        student.emulate(true, true);
        assertThat(student.script("return document.documentElement.scrollWidth"))
                .isEqualTo(360L);
        student.emulate(false, false);

        student.script("const editor = " + EDITOR + "; editor.find('{1, 1}'); editor.navigateRight(); editor.focus()");
        student.keys(", {-1, 1}");
        student.find(".ace_text-input").sendKeys(Keys.chord(Keys.CONTROL, Keys.ENTER));
        student.sees(".said", "Passed");
    }

    private static void keepTheWork(Browser student) {
        String work = text(student);
        assertThat(work).contains("{1, 1}, {-1, 1}");
        student.press("Start again");
        student.confirm(false);
        assertThat(text(student)).isEqualTo(work);
        student.press("Start again");
        student.confirm(true);
        assertThat(text(student)).contains("Write this method");
        student.press("Bring back earlier work");
        assertThat(text(student)).isEqualTo(work);

        // A page in the same tab hears nothing of this, like one that slept while another tab saved.
        student.script(
                "localStorage.setItem('plyboard.work.gomoku-five', 'from another tab');" + EDITOR + ".insert(' ')");
        student.doubleClick("Bring back earlier work", "Bring back earlier work");
        assertThat(text(student)).isEqualTo("from another tab");
    }

    private static String text(Browser student) {
        return (String) student.script("return " + EDITOR + ".getValue()");
    }
}
