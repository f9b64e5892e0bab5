package dev.plyboard.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.testing.ApiClient;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A headless browser, used as a person would. Each step waits until what it needs is on the page, never for a time. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = ApiClient.PATIENCE;

    private final BrowserDriver kind = new BrowserDriver();
    private final RemoteWebDriver driver = kind.driver;

    /** Loads a page afresh, even if only the part after the # is new. */
    void open(String url) {

        if (address().split("#", -1)[0].equals(url.split("#", -1)[0])) {
            driver.get("about:blank");
        }
        driver.get(url);
        find("main:not([aria-busy])");
    }

    /** Forgets what a test has left behind: what the site has stored, and how the screen was set. */
    void reset() {
        script("localStorage.clear(); sessionStorage.clear()");
        kind.reset();
    }

    /** Lets pieces move and explanations play by themselves. Otherwise they do not, since every frame takes the processor. */
    void allowMotion() {
        kind.allowMotion();
    }

    /** Cuts short this page's pauses, such as those that let a person read, or that lie between two looks at the server. */
    void hurry() {
        script("""
        const usual = setTimeout;
        window.setTimeout = (job, millis) => usual(job, millis <= 5000 ? Math.min(millis, 100) : millis);
        """);
    }

    /** Goes to a new tab, and gives the handle of the one before. */
    String openTab() {
        String before = driver.getWindowHandle();
        driver.switchTo().newWindow(WindowType.TAB);
        return before;
    }

    void closeTab(String next) {
        driver.close();
        driver.switchTo().window(next);
    }

    String address() {
        return driver.getCurrentUrl();
    }

    /** Waits within the page, which costs far less than the driver's asking again and again. That is for a page that is left meanwhile. */
    WebElement find(String css) {
        try {
            return (WebElement) driver.executeAsyncScript("""
        const [css, done] = arguments;
        const look = () => {
            const found = document.querySelector(css);
            if (!found) return;
            clearInterval(looking);
            done(found);
        };
        const looking = setInterval(look, 10);
        look();
        """, css);
        } catch (WebDriverException left) {
            return driver.findElement(By.cssSelector(css));
        }
    }

    /** Waits until an element holds a text. */
    void sees(String css, String text) {
        Object missed = driver.executeAsyncScript("""
                const [css, text, patience, done] = arguments;
                const texts = () => [...document.querySelectorAll(css)].map((element) => element.textContent);
                const look = () => {
                    if (!texts().some((found) => found.includes(text))) return;
                    observer.disconnect();
                    done(null);
                };
                const observer = new MutationObserver(look);
                observer.observe(document, { subtree: true, childList: true, attributes: true });
                setTimeout(() => done(document.body.innerText), patience);
                look();
                """, css, text, PATIENCE.toMillis() / 2);
        assertThat(missed).as("the page, where '%s' never said '%s'", css, text).isNull();
    }

    /** Waits until a screen reader would say this of a cell, among other things. */
    void cellSays(String cell, String words) {
        find("[data-cell='" + cell + "'][aria-label*='" + words + "']");
    }

    /** Presses the button, link or label with this text. */
    void press(String text) {
        String xpath = "//main//*[self::button or self::a or self::label or self::summary][normalize-space()='%s']";
        WebElement control = driver.findElement(By.xpath(xpath.formatted(text) + "[not(@disabled)]"));
        script("arguments[0].scrollIntoView({ block: 'nearest' })", control);
        control.click();
    }

    /** A double click on a button, whose second click lands on another, as if that had come under the pointer. */
    void doubleClick(String first, String second) {
        clickAs(1, first);
        clickAs(2, second);
    }

    private void clickAs(int count, String text) {
        kind.clickAs(count, driver.findElement(By.xpath("//main//button[normalize-space()='%s']".formatted(text))));
    }

    void tap(String cell) {
        pointer()
                .setActivePointer(PointerInput.Kind.TOUCH, "finger")
                .moveToElement(cell(cell))
                .click()
                .perform();
    }

    void resize(int width, int height) {
        kind.resize(width, height);
    }

    /** Presses something that leads to another page, and waits for that page. */
    void follow(String text) {
        script("document.body.dataset.leaving = true");
        press(text);
        find("body:not([data-leaving]) main:not([aria-busy])");
    }

    void click(String... cells) {
        for (String cell : cells) {
            kind.click(cell(cell));
        }
    }

    /** Points at a cell, but a little off its centre. */
    void pointNear(String cell) {
        pointer().moveToElement(cell(cell), 9, -7).perform();
    }

    void drag(String from, String to) {
        pointer().clickAndHold(cell(from)).moveToElement(cell(to)).release().perform();
    }

    /** Makes moves by clicking their cells, which a hyphen parts, and waits for each to be played. */
    void play(String moves) {
        for (String move : moves.split(" ")) {
            int ply = Integer.parseInt(find(".status").getDomAttribute("data-ply"));
            click(move.split("-"));
            reaches(ply + 1);
        }
    }

    void reaches(int ply) {
        find(".status[data-ply='" + ply + "']");
    }

    void keys(CharSequence... keys) {
        pointer().sendKeys(keys).perform();
    }

    /** Answers the question that the page has asked in a box of the browser's. */
    void confirm(boolean yes) {
        if (yes) {
            driver.switchTo().alert().accept();
        } else {
            driver.switchTo().alert().dismiss();
        }
    }

    Object script(String code, Object... arguments) {
        return driver.executeScript(code, arguments);
    }

    void emulate(boolean dark, boolean phone) {
        kind.preferDark(dark);
        kind.resize(phone ? 360 : 1280, 800);
    }

    /** What axe-core finds wrong with the page, whatever its impact. */
    List<?> accessibilityFaults() throws IOException {
        Path axe = Needs.checkout().resolve("web/node_modules/axe-core/axe.min.js");
        if (!Files.exists(axe)) {
            Needs.missing("axe-core is not installed; run 'npm ci' in web/");
        } else if (script("return window.axe?.version") == null) {
            script(Files.readString(axe));
        }
        return (List<?>) driver.executeAsyncScript("""
                axe.run({ resultTypes: ["violations"], preload: false }).then(({ violations }) => arguments[0](
                    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)));
                """);
    }

    /** Uncaught exceptions and breaches of the content security policy, since the last call. */
    List<String> scriptErrors() {
        return kind.errors().stream()
                .filter(message -> !message.contains("Failed to load resource") && !message.contains("ws://"))
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }

    private WebElement cell(String name) {
        return find(".board:not([aria-busy]) [data-cell='" + name + "']");
    }

    private Actions pointer() {
        return new Actions(driver, Duration.ZERO);
    }
}
