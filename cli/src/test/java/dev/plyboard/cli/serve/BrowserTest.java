package dev.plyboard.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.view.Mark;
import dev.plyboard.testing.ApiClient;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The real server and the real games, in Chromium. */
class BrowserTest {
    @TempDir
    static Path home;

    private static ServerProcess server;
    private static Browser ann;

    @BeforeAll
    static void start() throws IOException {
        ann = new Browser();
        String[] plugins = Stream.of(
                        "examples/Hex.java",
                        "examples/Kalah.java",
                        "examples/NineMensMorris.java",
                        "cli/src/test/resources/serve/ArtSampler.java",
                        "cli/src/test/resources/serve/Sampler.java")
                .map(file -> "--plugin=" + Needs.checkout().resolve(file))
                .toArray(String[]::new);
        server = new ServerProcess(home, plugins);
    }

    @AfterAll
    static void stop() {
        Optional.ofNullable(server).ifPresent(ServerProcess::close);
        Optional.ofNullable(ann).ifPresent(Browser::close);
    }

    @AfterEach
    void nothingWentWrongUnseen() throws IOException {
        assertThat(ann.scriptErrors()).isEmpty();
        assertThat(server.log()).isEmpty();
    }

    @Test
    void gomokuIsPlayedFromTheStartPageThroughSwap2() {
        ann.open(server.url());
        ann.follow("Gomoku");
        ann.press("More options");
        ann.find("[name='o.opening'] [value=swap2]").click();
        ann.press("One screen");
        ann.follow("Start the game");

        ann.pointNear("h8");
        ann.find(".ghost");
        ann.play("h8 h9 i8");
        ann.sees(".status", "picks a colour");
        ann.press("Take black");
        ann.sees(".move-list [aria-current]", "Black take-black");
        ann.click("h8");
        ann.sees(".notice", "occupied");
        ann.cellSays("h8", "refusal");
        ann.play("i9 j8 j9 k8 k9 l8");
        ann.sees(".status", "Black wins: five in a row");
        ann.find(".winning-line");
    }

    @Test
    void checkersIsPlayedByDraggingAndJumpsStepByStep() {
        begin("checkers#position=B:W15,22,32:B1,10", "One screen");
        ann.drag("1", "5");
        ann.sees(".notice", "must capture");
        ann.click("10");
        ann.cellSays("19", "playable");
        ann.drag("10", "19");
        ann.reaches(1);
        ann.cellSays("15", "just captured");
        ann.play("32-27 1-6 27-23");
        ann.click("19", "26");
        ann.reaches(5);
        ann.play("22-17 26-31 17-14 31-26 14-9 6-13");
        ann.sees(".status", "Black wins");

        begin("checkers#position=B:W14,22:B9", "One screen");
        ann.click("9", "18");
        ann.cellSays("18", "chosen");
        ann.cellSays("25", "playable");
        ann.click("25");
        ann.sees(".status", "Black wins");
    }

    @Test
    void backgammonIsPlayedCheckerByCheckerInAnyOrder() {
        begin("backgammon#position=4HPwATDgc/ABMA%2051", "One screen");
        ann.click("W24-B1", "W19-B6");
        ann.sees(".notice", "ends on a point that is held");
        ann.click("W13-B12");
        ann.cellSays("W8-B17", "playable");
        ann.cellSays("W7-B18", "playable");
        ann.click("W8-B17");
        ann.cellSays("W8-B17", "4 × White");
        ann.cellSays("die 1", "dead");
        ann.press("Take back");
        ann.cellSays("W8-B17", "3 × White");

        ann.drag("W6-B19", "W5-B20");
        ann.cellSays("die 2", "dead");
        ann.reaches(0);
        ann.click("W13-B12", "W8-B17");
        ann.reaches(2);
        ann.sees(".score-sheet", "13/8,6/5");
    }

    @Test
    void twoBrowsersPlayGoThroughAKilledServerAndAgreeOnTheCount() throws IOException {
        ann.open(server.url() + "new/go#o.size=5&o.komi=0.5");
        ann.press("A friend");
        ann.find("[name=clock] [value=byo-yomi]").click();
        ann.follow("Start the game");
        try (Browser bob = new Browser()) {
            bob.open(ann.find(".invitation input").getDomProperty("value"));
            bob.find("[name=name]").sendKeys("<b>Bob</b>");
            bob.follow("Join as White");
            ann.sees(".nameplate", "<b>Bob</b>");

            int ply = 0;
            for (String move : "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass A3 pass pass".split(" ")) {
                Browser mover = ply % 2 == 0 ? ann : bob;
                if (ply == 5) {
                    // A click only sends a move, which a kill could overtake.
                    ann.reaches(ply);
                    server.close();
                    ann.sees(".notice", "Reconnecting");
                    server.restart();
                }
                mover.reaches(ply++);
                mover.sees(".status", "Your move");
                if (move.equals("pass")) {
                    mover.press("Pass");
                } else {
                    mover.click(move);
                }
            }
            bob.cellSays("A3", "dead");
            bob.click("A3");
            ann.find("[data-cell=A3]:not([aria-label*=dead])");
            ann.click("A3");
            bob.cellSays("A3", "dead");
            bob.press("Accept the count");
            ann.sees(".nameplate", "accepts");
            ann.press("Accept the count");
            bob.sees(".status[data-phase=over]", "Black wins");
            bob.sees(".status", "15 to 10.5");
            assertThat(bob.scriptErrors()).isEmpty();
        }
    }

    @Test
    void hexFromAPluginIsPlayedByKeyboardAlone() {
        begin("hex#o.size=2", "One screen");
        for (int tabs = 0; tabs < 10 && !"gridcell".equals(ann.script("return document.activeElement.role")); tabs++) {
            ann.keys(Keys.TAB);
        }
        ann.find("[role=gridcell]:focus");
        ann.keys(Keys.ARROW_DOWN, Keys.ARROW_LEFT, Keys.ENTER);
        ann.cellSays("a1", "Red");
        ann.sees(".moves", "Swap");
        ann.keys(Keys.ARROW_RIGHT, Keys.SPACE);
        ann.cellSays("b1", "Blue");
        ann.find("[name=move]").sendKeys("a2", Keys.ENTER);
        ann.sees(".status", "Red wins");
        assertThat(ann.find(".halo").getCssValue("stroke")).isEqualTo("rgb(255, 255, 255)");
    }

    @Test
    void kalahFromAPluginIsPlayedToItsEnd() {
        begin("kalah", "One screen");
        ann.click("9");
        ann.sees(".notice", "not a legal move");
        while (!ann.find(".status").getDomAttribute("data-phase").equals("over")) {
            ann.play(ann.find("[aria-label$=playable]").getDomAttribute("data-cell"));
        }
        ann.sees(".status", "wins: more seeds");
    }

    @Test
    void aMillShowsTheNewManAndThoseThatItMayRemove() {
        begin("nine-mens-morris", "One screen");
        ann.play("a1 c5 d1 d5");
        ann.click("g1");
        ann.find(".ghost");
        ann.find(".target.aim");
        ann.sees(".cue", "Now choose one of Black’s marked pieces");
        ann.click("d5");
        ann.sees(".move-list [aria-current]", "g1xd5");
    }

    @Test
    void aPluginGetsEveryMarkAndAChoiceWhereOnePathBeginsAnother() {
        begin("sampler", "One screen");
        for (Mark mark : Mark.values()) {
            ann.find(".mark." + mark.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        }
        ann.sees(".status", "pot 7");
        ann.click("s0", "s1");
        ann.cellSays("s2", "playable");
        ann.press("Play twin");
        ann.sees(".move-list [aria-current]", "twin");
        ann.play("s0-s1-s2");
        ann.sees(".move-list [aria-current]", "long");
        ann.play("s4");
        ann.sees(".move-list [aria-current]", "aimed");
        ann.press("Rest");
        ann.sees(".move-list [aria-current]", "rest");
    }

    @Test
    void aPieceIsChosenForATraysMoveAndAWallIsSetWhileMarkupStaysText() throws IOException {
        begin("art-sampler", "One screen");
        ann.cellSays("s1", "White piece, 2 × Black piece");
        ann.click("hand", "s4");
        ann.find(".chooser button:focus .art");
        assertThat(ann.accessibilityFaults()).isEmpty();
        ann.keys(Keys.ESCAPE);
        ann.click("hand", "s4");
        ann.keys(Keys.ARROW_RIGHT, Keys.ENTER);
        ann.sees(".move-list [aria-current]", "markup");
        ann.sees(".board", "<img src=x onerror=alert(1)>");
        assertThat(ann.script("return document.querySelector('img[src=x]')")).isNull();
        ann.click("h");
        ann.sees(".move-list [aria-current]", "across");
        ann.find(".bar");
    }

    @Test
    void aPositionIsSetUpAndPlayedAgainstTheComputerWithAHint() {
        ann.open(server.url() + "setup/gomoku#o.size=7");
        ann.click("b2", "c2", "d2", "e2");
        ann.press("White stone");
        ann.click("a2", "g7", "g7");
        ann.cellSays("a2", "White");
        ann.cellSays("g7", "empty");
        ann.follow("Play from here");
        ann.press("Computer");
        ann.press("1");
        ann.follow("Start the game");
        ann.press("Hint");
        ann.sees(".status", "Hint: f2");
        ann.click("g7");
        ann.reaches(2);
        ann.press("Undo");
        ann.reaches(0);
        ann.press("Resign");
        ann.press("Really resign?");
        ann.sees(".status", "White wins: Black resigned");
    }

    @Test
    void atOneScreenAFleetIsInThePageOnlyWhileItsOwnerHasTheDevice() throws IOException {
        String red = "a1-a5|c1-c4|e1-e3|g1-g3|i1-i2|red:a[1-5], C";
        String blue = "a9-e9|a7-d7|a5-c5|a3-c3|j1-j2|blue:[a-e]9, C";
        begin("battleship", "One screen");
        ann.press("I am Red");
        type("a1-a5 c1-c4 e1-e3 g1-g3 i1-i2");
        assertThat(document()).containsPattern(red);

        ann.press("Hide and pass to Blue");
        ann.sees(".curtain", "Pass the device to Blue");
        assertThat(document()).doesNotContainPattern(red);
        assertThat(ann.accessibilityFaults()).isEmpty();
        ann.press("I am Blue");
        type("a9-e9 a7-d7 a5-c5 a3-c3 j1-j2");
        assertThat(document()).containsPattern(blue).doesNotContainPattern("red:a[1-5], C");

        ann.open(ann.address());
        ann.sees(".curtain", "Pass the device to Red");
        assertThat(document()).doesNotContainPattern(red).doesNotContainPattern(blue);
        ann.press("I am Red");
        ann.cellSays("red:a1", ", C");
        ann.play("blue:a9");
        ann.cellSays("blue:a9", "hit");
        ann.sees(".choices", "Hide and pass to Blue");
        assertThat(document()).doesNotContainPattern(blue);
    }

    @Test
    void aRollThatEndsATurnIsShownAndAnnouncedAndAReviewTakesRolls() throws IOException {
        begin("pig#position=start roll 4 roll 1", "One screen");
        ann.sees(".status", "Black rolls 1");
        ann.sees(".nameplate:not(.to-move) .dice", "rolls 1");
        assertThat(ann.script("return document.querySelectorAll('.move-list .dice circle').length"))
                .isEqualTo(5L);
        ann.press("Roll");
        ann.sees(".status .unseen", "White: roll. White rolls ");
        assertThat(ann.accessibilityFaults()).isEmpty();

        ann.open(server.url() + "new/pig#position=start roll");
        ann.follow("Analyse");
        ann.press("Best moves");
        ann.sees(".candidates", "A roll comes next");
        ann.press("6");
        ann.sees(".status", "Black rolls 6");
        ann.cellSays("die-2-1", "showing 6");
        ann.sees(".candidates", "hold");
    }

    @Test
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
        begin("checkers", "One screen");
        ann.play("11-15");
        String game = ann.address();
        ann.press("Draw");
        ann.follow("Review this game");
        String review = ann.address();
        try {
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
        } finally {
            ann.emulate(false, false);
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

    private static void type(String moves) {
        for (String move : moves.split(" ")) {
            WebElement field = ann.find(".table:has(.board:not([aria-busy])) .typing:not([hidden]) input");
            int ply = Integer.parseInt(ann.find(".status").getDomAttribute("data-ply"));
            field.sendKeys(move, Keys.ENTER);
            ann.reaches(ply + 1);
        }
    }

    private static String document() {
        return String.valueOf(ann.script("return document.documentElement.outerHTML"));
    }

    private static void begin(String game, String opponent) {
        ann.open(server.url() + "new/" + game);
        ann.press(opponent);
        ann.follow("Start the game");
    }
}
