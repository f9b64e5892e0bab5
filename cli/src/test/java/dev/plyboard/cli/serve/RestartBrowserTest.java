package dev.plyboard.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Pages that are open while the server is killed and started again. */
abstract class RestartBrowserTest extends BrowserFixture {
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
            ann.hurry();
            bob.hurry();

            int ply = 0;
            for (String move : "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass A3 pass pass".split(" ")) {
                Browser mover = ply % 2 == 0 ? ann : bob;
                if (ply == 5) {
                    // A click only sends a move, which a kill could overtake.
                    ann.reaches(ply);
                    killAndRestart(bob);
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

    /** While one page waits to reconnect, a form in another tab says that the server is away, until it is back. */
    private static void killAndRestart(Browser bob) throws IOException {
        String game = bob.openTab();
        bob.open(server.url() + "new/gomoku");
        bob.hurry();
        server.close();
        ann.sees(".notice", "Reconnecting");
        bob.press("Start the game");
        bob.sees(".notice", "cannot be reached");
        server.restart();
        bob.find(".in-reach .notice:empty");
        bob.follow("Start the game");
        bob.closeTab(game);
    }
}
