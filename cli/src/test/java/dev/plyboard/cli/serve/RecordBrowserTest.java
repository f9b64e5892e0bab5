package dev.plyboard.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.testing.ApiClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Setting up positions, and opening and editing records. */
abstract class RecordBrowserTest extends BrowserFixture {
    @Test
    @Order(Integer.MAX_VALUE)
    void aRecordIsReviewed() throws IOException {
        Path record = Files.writeString(
                home.resolve("game.sgf"),
                "(;GM[1]SZ[5]PB[<img src=x>];B[cc]C[<script>1</script>](;W[bb];B[dd])(;W[db]))");
        ann.open(server.url() + "review");
        ann.find("[type=file]").sendKeys(record.toString());
        ann.reaches(0);
        ann.keys(Keys.ARROW_RIGHT);
        ann.reaches(1);
        assertThat(ann.find("[name=comment]").getDomProperty("value")).isEqualTo("<script>1</script>");
        ann.keys(Keys.ARROW_RIGHT, Keys.ARROW_DOWN);
        ann.sees(".status", "2. White D4");
        ann.play("B2");
        ann.sees(".variation", "B2");
        ann.find("[name=comment]").sendKeys("Too slow", Keys.TAB);
        ann.find(".variation .commented");
        ann.press("Best moves");
        ann.find(".suggestion.best");
        ann.press("Review this game");
        ann.sees("figcaption", "Black's winning chances");

        String download = ann.find("[data-key=sgf]").getDomAttribute("href");
        assertThat(server.client().get(download).text()).contains("B[bd]C[Too slow]");
        ann.open(server.url() + "saved");
        ann.sees(".saved", "<img src=x>");
    }

    @Test
    void aReviewLosesNothingToADoubleClickAFailedSaveOrAnotherTab() {
        paste("(;GM[1]SZ[5]EV[Spring Cup];B[cc]BM[2]AR[aa:cc]LN[ae:ee];W[bb];B[dd]" + "(;W[db])".repeat(1000) + ")");
        ann.sees(".title", "Spring Cup");
        ann.keys(Keys.ARROW_RIGHT);
        ann.sees(".move-list [aria-current]", "C3??");
        ann.find(".arrow + .arrow");
        ann.doubleClick("Delete move", "Delete 1,003 moves?");
        ann.press("Delete 1,003 moves?");
        ann.sees(".move-list", "No moves yet");
        ann.press("Undo delete");
        ann.sees(".move-list", "D2");
        ann.reaches(1);

        ann.script("""
                const [id, node] = [location.pathname.split("/")[2], location.hash.split("=")[1]];
                const headers = { Authorization: `Bearer ${JSON.parse(localStorage[`plyboard.ticket.${id}`]).token}` };
                const sent = fetch(`/api/reviews/${id}/nodes/${node}/comment`, { method: "PUT", headers, body: '{"text":"Theirs"}' });
                window.fetch = () => Promise.reject(new Error("offline"));
                return sent.then(() => null);
                """);
        ann.find("[name=comment]").sendKeys("Mine", Keys.TAB);
        ann.sees(".unsaved", "kept in this browser");
        ann.open(ann.address());
        ann.sees(".notice", "Both texts are kept");
        assertThat(ann.find("[name=comment]").getDomProperty("value")).isEqualTo("Theirs\n\nMine");
    }

    @Test
    void aDoubleClickOnOpenMakesOneRecord() {
        ann.open(server.url() + "review");
        long before = storedGames();
        ann.script(
                "document.querySelector('[name=record]').value = '(;GM[1]SZ[5])'; const open = document.querySelector('button.large'); open.click(); open.click()");
        ann.reaches(0);
        assertThat(storedGames()).isEqualTo(before + 1);
    }

    @Test
    void aTypedSetUpIsPlayedAndFacesOneWayUpToItsPicture() {
        ann.open(server.url() + "setup/checkers");
        assertThat(isAbove("32", "1")).isTrue();
        ann.find("[name=position]").sendKeys(Keys.chord(Keys.CONTROL, "a"));
        ann.find("[name=position]").sendKeys("B:W32:B1");
        ann.follow("Play from here");
        ann.press("One screen");
        ann.follow("Start the game");
        ann.cellSays("2", "empty");
        assertThat(isAbove("32", "1")).isTrue();
        ann.keys("f");
        ann.press("Draw");
        ann.follow("Review this game");
        assertThat(isAbove("32", "1")).isFalse();
        String upright = picture();
        ann.keys("f");
        assertThat(picture()).isNotEqualTo(upright);
    }

    @Test
    void aPastedPositionFindsItsRulesAndNoMessageNamesAFlag() {
        paste("W:W31-50:B1-20");
        ann.cellSays("50", "White");
        paste("1. 32-28 $14 $6 18-23! 2. 33-29 $14 *");
        ann.sees(".move-list", "32-28?!2 Black 18-23!3 White 33-29");
        assertThat(ann.find(".move-list").getText()).endsWith("33-29");
        ApiClient client = server.client();
        assertThat(client.send("POST", "/api/uploads", "1. 32-28 *".getBytes(UTF_8))
                        .text())
                .contains("choose its rules")
                .doesNotContain("--");
        assertThat(client.send("POST", "/api/uploads", "(;GM[9])".getBytes(UTF_8))
                        .refusal())
                .contains("choose its game")
                .doesNotContain("--");
    }

    @Test
    void everyPageIsAccessibleAndFitsAPhone() throws IOException {
        begin("checkers", "");
        ann.play("11-15");
        String game = ann.address();
        ann.press("Draw");
        ann.follow("Review this game");
        String review = ann.address();
        for (String page : List.of("", "new/go", "setup/checkers", game, review, "review", "puzzles", "saved")) {
            ann.open(page.startsWith("http") ? page : server.url() + page);
            for (boolean darkPhone : List.of(true, false)) {
                ann.emulate(darkPhone, darkPhone);
                assertThat(ann.accessibilityFaults()).as(page).isEmpty();
                assertThat((Long) ann.script("return document.documentElement.scrollWidth"))
                        .as("the width of " + page)
                        .isLessThanOrEqualTo(darkPhone ? 360 : 1280);
            }
        }
    }

    private static void paste(String text) {
        ann.open(server.url() + "review");
        ann.script("document.querySelector('[name=record]').value = arguments[0]", text);
        ann.follow("Open");
    }

    private static boolean isAbove(String cell, String other) {
        return ann.find("[data-cell='" + cell + "']").getRect().y
                < ann.find("[data-cell='" + other + "']").getRect().y;
    }

    private static String picture() {
        ann.script("document.querySelector('[data-key=svg]').dispatchEvent(new Event('pointerdown'))");
        return server.client()
                .get(ann.find("[data-key=svg]").getDomAttribute("href"))
                .text();
    }
}
