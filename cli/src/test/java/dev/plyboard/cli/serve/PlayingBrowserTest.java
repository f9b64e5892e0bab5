package dev.plyboard.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.view.Mark;
import java.io.IOException;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;

/** Each kind of board and of move, in the real games. */
abstract class PlayingBrowserTest extends BrowserFixture {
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
        ann.allowMotion();
        begin("checkers", "B:W15,22,32:B1,10");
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

        begin("checkers", "B:W14,22:B9");
        ann.click("9", "18");
        ann.cellSays("18", "chosen");
        ann.cellSays("25", "playable");
        ann.click("25");
        ann.sees(".status", "Black wins");
    }

    @Test
    void backgammonIsPlayedCheckerByCheckerInAnyOrder() {
        ann.allowMotion();
        begin("backgammon", "4HPwATDgc/ABMA 51");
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
    void backgammonEndsWithTheNumbersOfItsLastMove() {
        ann.open(server.url() + "new/backgammon#position=YAAACAAAAAAAAA%2021%20b");
        ann.press("Black");
        ann.follow("Start the game");
        String own = (String) ann.script(
                "return [...document.querySelectorAll('.coordinate')].map((label) => label.textContent).join('')");
        ann.find("[name=move]").sendKeys("1/off", Keys.ENTER);
        ann.sees(".status", "Black wins");
        ann.open(ann.address());
        ann.sees(".board", own);
    }

    @Test
    void twoSeasLieOneUnderTheOtherOnAPhone() {
        begin("battleship", "");
        ann.press("I am Red");
        ann.find(".curtain[hidden]");
        ann.resize(390, 844);
        ann.find(".board.stacked");
        Rectangle red = ann.find("[data-cell='red:a1']").getRect();
        Rectangle blue = ann.find("[data-cell='blue:a1']").getRect();
        assertThat(blue.x).isEqualTo(red.x);
        assertThat(red.width).as("wide enough for one tap").isGreaterThanOrEqualTo(26);
        ann.tap("red:a1");
        ann.tap("red:a5");
        ann.cellSays("red:a3", ", C");
    }

    @Test
    void hexFromAPluginIsPlayedByKeyboardAlone() {
        ann.open(server.url() + "new/hex#o.size=2");
        ann.press("One screen");
        ann.follow("Start the game");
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
        begin("kalah", "start 1 13 1 12 1 13 11 1 13 12 2 13 12 3 13 11 4 12");
        ann.click("9");
        ann.sees(".notice", "not a legal move");
        while (!ann.find(".status").getDomAttribute("data-phase").equals("over")) {
            ann.play(ann.find("[aria-label$=playable]").getDomAttribute("data-cell"));
        }
        ann.sees(".status", "wins: more seeds");
    }

    @Test
    void aMillShowsTheNewManAndThoseThatItMayRemove() {
        begin("nine-mens-morris", "");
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
        begin("sampler", "");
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
        begin("art-sampler", "");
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
        ann.allowMotion();
        String red = "a1-a5|c1-c4|e1-e3|g1-g3|i1-i2|red:a[1-5], C";
        String blue = "a9-e9|a7-d7|a5-c5|a3-c3|j1-j2|blue:[a-e]9, C";
        begin("battleship", "");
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
        begin("pig", "start roll 4 roll 1");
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
}
