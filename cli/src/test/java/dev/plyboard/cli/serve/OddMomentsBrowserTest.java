package dev.plyboard.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.testing.ApiClient;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What the page says and does when something unusual happens. The other player is a client of the API. */
abstract class OddMomentsBrowserTest extends BrowserFixture {
    @Test
    void theFormSaysWhatIsMissingAndMakesOneGame() throws IOException {
        ann.open(server.url() + "new/go#o.size=9&o.handicap=3&o.placement=given");
        ann.sees(".notice", "needs a position with the handicap stones");
        ann.sees(".settings", "from 0 to 9");
        ann.find("[name='o.placement'] [value=free]").click();
        ann.press("One screen");
        ann.find("[name=clock] [value=fischer]").click();
        ann.find("[name=increment]").clear();
        ann.press("Start the game");
        ann.sees(".notice", "“Seconds added” needs a number");
        ann.find("[name=clock] [value=none]").click();
        long before = storedGames();
        ann.script("const start = document.querySelector('button.large'); start.click(); start.click()");
        ann.reaches(0);
        assertThat(storedGames()).isEqualTo(before + 1);
    }

    @Test
    void anOfferIsToldInFullAndLeavesOneLookingBack() throws IOException {
        ann.open(server.url() + "new/go#o.size=5");
        ann.press("A friend");
        ann.follow("Start the game");
        String[] link = ann.find(".invitation input").getDomProperty("value").split("/game/|#invitation=");
        String id = link[1];
        ApiClient bob = server.client()
                .holding(server.client()
                        .post("/api/games/" + id + "/join", "{'invitation':'" + link[2] + "','name':'Bob'}")
                        .json());
        ann.sees(".status", "Your move");
        ann.play("C3");
        bob.play(id, "B2");
        ann.reaches(2);
        ann.play("D4");
        ann.find(".move-list button").click();
        ann.sees(".status", "Looking back at move 1");
        bob.act(id, "undo", "").json();
        ann.sees(".offer", "Bob proposes to take back the last 2 moves");
        ann.sees(".status", "Looking back at move 1");
        assertThat(ann.accessibilityFaults()).isEmpty();
        bob.act(id, "decline", "").json();
        ann.sees(".status", "The offer to undo no longer stands");

        ann.keys(Keys.END);
        ann.press("Ask to undo");
        ann.sees(".offer", "You have proposed to take back the last move");
        bob.act(id, "decline", "").json();
        ann.sees(".status", "Your offer to undo was declined");

        bob.play(id, "pass");
        ann.press("Pass");
        ann.sees(".status", "Counting");
        ann.press("Resign");
        ann.press("Really resign?");
        ann.sees(".status", "White wins");
    }

    @Test
    void aSpectatorIsToldSo() {
        String id = server.client()
                .post("/api/games", "{'start':{'game':'gomoku'}}")
                .json()
                .path("id")
                .asText();
        ann.open(server.url() + "game/" + id);
        ann.sees(".status", "You are watching");
    }

    @Test
    void aPhoneHasItsControlsInReachAndIsToldOfTheSecondTap() {
        ann.resize(360, 640);
        ann.open(server.url() + "new/go");
        ann.press("One screen");
        ann.press("Clock");
        ann.find("[name=clock]").sendKeys("B");
        assertThat(belowTheFold("button.large")).isEmpty();
        ann.follow("Start the game");
        ann.find(".clock");
        ann.tap("D4");
        ann.sees(".cue", "Tap D4 again");
        ann.tap("D4");
        ann.reaches(1);
        ann.find(".cue:empty");
        for (int[] screen : new int[][] {{360, 640}, {320, 568}, {667, 375}, {900, 420}}) {
            ann.resize(screen[0], screen[1]);
            assertThat(belowTheFold(".board, .clock, .in-reach button"))
                    .as(Arrays.toString(screen))
                    .isEmpty();
        }
    }

    private static List<?> belowTheFold(String css) {
        return (List<?>) ann.script("""
                scrollTo(0, 0);
                return [...document.querySelectorAll(arguments[0])]
                    .filter((element) => element.getBoundingClientRect().bottom > innerHeight + 1)
                    .map((element) => element.className + " " + element.textContent.slice(0, 20));
                """, css);
    }
}
