package dev.plyboard.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Writing and trying code, with no terminal. */
abstract class WorkshopBrowserTest extends BrowserFixture {
    private static final String EDITOR = "ace.edit(document.querySelector('.editor'))";

    @Test
    void aStudentSolvesAnExerciseAndLosesNoWork() throws IOException {
        ann.open(server.url() + "workshop/gomoku-five");
        ann.sees(".notice", "Only whoever started the server");
        ann.open(server.workshopUrl());
        ann.follow("Five in a row");

        solve();
        ann.open(ann.address());
        keepTheWork();
    }

    @Test
    void aStudentPlaysTheirOwnRulesAndIsLedToTheLineThatFails() throws IOException {
        // Two in a row win here, and the rules fail if X marks a1.
        String rules = Files.readString(Needs.checkout().resolve("examples/TicTacToe.java"))
                .replace("winByRow(3)", "winByRow(2)")
                .replace(
                        "board.place(move)",
                        "board.place(board.toMove() == Side.FIRST && move.x() + move.y() == 0 ? null : move)");
        ann.open(server.workshopUrl().replace("#", "/tic-tac-toe#"));
        ann.hurry();
        ann.script(EDITOR + ".setValue(arguments[0], -1)", rules);
        ann.press("Play my game");
        ann.click("b2");
        ann.reaches(2);
        ann.sees(".own-game .status", "X to move");
        ann.press("Undo");
        ann.reaches(0);

        ann.press("Myself");
        ann.click("a1");
        ann.sees(".own-game .status", "Your code failed here");
        ann.sees(".own-game .line-links", "Line 29");
        ann.press("New game");
        ann.reaches(0);
        ann.play("b2 c3 b1");
        ann.sees(".own-game .status", "X wins");
        ann.sees(".played", "b2 c3 b1");
        assertThat(ann.accessibilityFaults()).isEmpty();
    }

    private static void solve() throws IOException {
        String right = new String(
                WorkshopBrowserTest.class
                        .getResourceAsStream("/workshop/FiveInARow.java.txt")
                        .readAllBytes(),
                UTF_8);
        ann.script(EDITOR + ".setValue(arguments[0], -1)", right.replace("return false", "return flase"));
        ann.press("Run");
        ann.sees(".line-links", "cannot find symbol");
        ann.sees(".ace_gutter-cell.ace_error", "20");

        ann.script(EDITOR + ".setValue(arguments[0], -1)", right.replace(", {-1, 1}", ""));
        ann.press("Run");
        ann.sees(".mistake", "diagonal");
        ann.sees(".answers", "Expected: true");
        assertThat(ann.accessibilityFaults()).isEmpty();
        ann.emulate(true, true);
        assertThat(ann.script("return document.documentElement.scrollWidth")).isEqualTo(360L);
        ann.emulate(false, false);

        ann.script("const editor = " + EDITOR + "; editor.find('{1, 1}'); editor.navigateRight(); editor.focus()");
        ann.keys(", {-1, 1}");
        ann.find(".ace_text-input").sendKeys(Keys.chord(Keys.CONTROL, Keys.ENTER));
        ann.sees(".said", "Passed");
    }

    private static void keepTheWork() {
        String work = text();
        assertThat(work).contains("{1, 1}, {-1, 1}");
        ann.press("Start again");
        ann.confirm(false);
        assertThat(text()).isEqualTo(work);
        ann.press("Start again");
        ann.confirm(true);
        assertThat(text()).contains("Write this method");
        ann.press("Bring back earlier work");
        assertThat(text()).isEqualTo(work);

        // A page in the same tab hears nothing of this, like one that slept while another tab saved.
        ann.script("localStorage.setItem('plyboard.work.gomoku-five', 'from another tab');" + EDITOR + ".insert(' ')");
        ann.doubleClick("Bring back earlier work", "Bring back earlier work");
        assertThat(text()).isEqualTo("from another tab");
    }

    private static String text() {
        return (String) ann.script("return " + EDITOR + ".getValue()");
    }
}
