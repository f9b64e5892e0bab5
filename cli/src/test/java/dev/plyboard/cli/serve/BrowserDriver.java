package dev.plyboard.cli.serve;

import com.sun.security.auth.module.UnixSystem;
import dev.plyboard.testing.ApiClient;
import dev.plyboard.testing.Needs;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.openqa.selenium.UnexpectedAlertBehaviour;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.bidi.module.LogInspector;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** What differs between headless Chromium and, under {@code -Dplyboard.browser=firefox}, headless Firefox. */
final class BrowserDriver {
    private static final Duration PATIENCE = ApiClient.PATIENCE;

    /** Chromium's own toolbar and popups, and what it keeps ready for the next page. They double the cost of a start or a page. */
    private static final List<String> UNNEEDED = List.of(
            "InitialWebUI",
            "WebUIReloadButton",
            "WebUIOmniboxPopup",
            "WebUIOmniboxAimPopup",
            "WebUIOmniboxFullPopup",
            "PreloadTopChromeWebUI",
            "SpareRendererForSitePerProcess",
            "RenderDocument",
            "BackForwardCache",
            "PaintHolding");

    final RemoteWebDriver driver;
    private final List<String> firefoxErrors = new CopyOnWriteArrayList<>();
    private boolean dark;
    private boolean moving;

    BrowserDriver() {
        driver = "firefox".equals(System.getProperty("plyboard.browser")) ? firefox() : chromium();
        driver.manage().timeouts().implicitlyWait(PATIENCE).scriptTimeout(PATIENCE);
        reset();
    }

    private static ChromeDriver chromium() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Needs.program("chromium").toFile())
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage")
                .addArguments("--no-first-run", "--disable-background-networking", "--disable-component-update")
                .addArguments("--disable-sync", "--no-proxy-server", "--window-size=1280,900")
                .addArguments("--kiosk", "--disable-extensions", "--disable-features=" + String.join(",", UNNEEDED))
                .addArguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (!System.getProperty("os.name").startsWith("Windows") && new UnixSystem().getUid() == 0) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "SEVERE"));
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(Needs.program("chromedriver").toFile())
                .withTimeout(PATIENCE)
                .build();
        return new ChromeDriver(service, options);
    }

    private FirefoxDriver firefox() {
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(Needs.program("firefox"))
                .addArguments("--headless", "--width=1280", "--height=900")
                .addPreference("ui.useOverlayScrollbars", 1)
                .addPreference("network.proxy.type", 0)
                .addPreference("network.dns.forceResolve", "127.0.0.1")
                .enableBiDi();
        options.setUnhandledPromptBehaviour(UnexpectedAlertBehaviour.IGNORE);
        GeckoDriverService service = new GeckoDriverService.Builder()
                .usingDriverExecutable(Needs.program("geckodriver").toFile())
                .withTimeout(PATIENCE)
                .build();
        FirefoxDriver firefox = new FirefoxDriver(service, options);
        new LogInspector(firefox).onJavaScriptException(error -> firefoxErrors.add(error.getText()));
        return firefox;
    }

    /** A click in the middle of an element. Chromium is spared the pointer's way there, for which it would draw frames. */
    void click(WebElement element) {
        if (driver instanceof ChromeDriver) {
            clickAs(1, element);
        } else {
            new Actions(driver, Duration.ZERO).moveToElement(element).click().perform();
        }
    }

    /** A click that the browser counts as the first or the second of a double click. */
    void clickAs(int count, WebElement element) {
        if (!(driver instanceof ChromeDriver chromium)) {
            driver.executeScript("""
                    const [element, detail] = arguments;
                    for (const type of ["mousedown", "click"]) element.dispatchEvent(new MouseEvent(type, { detail, bubbles: true, cancelable: true }));
                    """, element, count);
            return;
        }
        List<?> middle = (List<?>) driver.executeScript("""
        arguments[0].scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = arguments[0].getBoundingClientRect();
        return [x + width / 2, y + height / 2];
        """, element);
        for (String type : List.of("mousePressed", "mouseReleased")) {
            chromium.executeCdpCommand(
                    "Input.dispatchMouseEvent",
                    Map.of(
                            "type",
                            type,
                            "x",
                            middle.get(0),
                            "y",
                            middle.get(1),
                            "button",
                            "left",
                            "clickCount",
                            count));
        }
    }

    void resize(int width, int height) {
        if (driver instanceof ChromeDriver chromium) {
            chromium.executeCdpCommand(
                    "Emulation.setDeviceMetricsOverride",
                    Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", width < 800));
        } else {
            new BrowsingContext(driver, driver.getWindowHandle()).setViewport(width, height);
        }
    }

    void reset() {
        dark = false;
        moving = false;
        statePreferences();
        resize(1280, 800);
    }

    void preferDark(boolean wanted) {
        dark = wanted;
        statePreferences();
    }

    void allowMotion() {
        moving = true;
        statePreferences();
    }

    /** Only Chromium can be told these while it runs. Firefox stays light, and lets things move. */
    private void statePreferences() {
        if (driver instanceof ChromeDriver chromium) {
            var scheme = Map.of("name", "prefers-color-scheme", "value", dark ? "dark" : "light");
            var motion = Map.of("name", "prefers-reduced-motion", "value", moving ? "no-preference" : "reduce");
            chromium.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", List.of(scheme, motion)));
        }
    }

    /** The errors since the last call. */
    List<String> errors() {
        if (driver instanceof ChromeDriver) {
            return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                    .map(LogEntry::getMessage)
                    .toList();
        }
        List<String> errors = List.copyOf(firefoxErrors);
        firefoxErrors.removeAll(errors);
        return errors;
    }
}
