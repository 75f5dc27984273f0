package io.github.propwise.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/**
 * Headless Chromium from PATH, one for all tests. A test is skipped where there is none, and fails when its page logs
 * an error.
 */
final class Browser implements BeforeEachCallback, AfterEachCallback {
    private @Nullable Session session;

    private record Session(ChromeDriver driver) implements AutoCloseable {
        @Override
        public void close() {
            driver.quit();
        }
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        session = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .computeIfAbsent(Session.class, key -> new Session(start()), Session.class);
        resize(1400);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (session != null) {
            assertThat(driver().manage().logs().get("browser").getAll()).isEmpty();
        }
    }

    ChromeDriver driver() {
        return Objects.requireNonNull(session).driver();
    }

    /** Opens the page in a folder of reports. */
    void open(Path folder, String hash) {
        visit(folder.resolve(ReportFiles.HTML).toUri() + hash);
    }

    /** Loads an address afresh, as a new tab would. */
    void visit(String address) {
        driver().get("about:blank");
        driver().get(address);
    }

    void resize(int width) {
        driver().executeCdpCommand(
                        "Emulation.setDeviceMetricsOverride",
                        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    }

    WebElement find(String selector) {
        return driver().findElement(By.cssSelector(selector));
    }

    List<WebElement> findAll(String selector) {
        return driver().findElements(By.cssSelector(selector));
    }

    /** What a reader sees of it. */
    String text(String selector) {
        return find(selector).getText();
    }

    List<String> texts(String selector) {
        return findAll(selector).stream().map(WebElement::getText).toList();
    }

    String link(String selector) {
        return Objects.requireNonNull(find(selector).getDomProperty("href"));
    }

    WebElement focused() {
        return driver().switchTo().activeElement();
    }

    void click(String selector) {
        find(selector).click();
        settle();
    }

    /** Keys go to whatever has the focus. */
    void press(CharSequence... keys) {
        for (CharSequence key : keys) {
            new Actions(driver()).sendKeys(key).perform();
            settle();
        }
    }

    void back() {
        driver().navigate().back();
        settle();
    }

    /** Whether all its width, and its top, are in the window. */
    boolean isInSight(String selector) {
        return holds("""
                const box = arguments[0].getBoundingClientRect();
                return box.width > 0 && box.left >= 0 && box.right <= innerWidth && box.top > -1 && box.top < innerHeight;
                """, find(selector));
    }

    boolean holds(String script, Object... arguments) {
        return Boolean.TRUE.equals(driver().executeScript(script, arguments));
    }

    /** Waits until the page shows what its address says. Closing the panel goes back in history, which takes a while. */
    void settle() {
        driver().executeAsyncScript("""
                const done = arguments[0];
                const closing = () => history.state?.step === 'panel' && !document.querySelector('dialog').open;
                const check = () => requestAnimationFrame(() => setTimeout(closing() ? check : done));
                check();
                """);
    }

    private static ChromeDriver start() {
        Optional<File> browser = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<File> driver = onPath("chromedriver");
        assumeTrue(
                browser.isPresent() && driver.isPresent(), "The page's test needs chromium and chromedriver on PATH.");
        ChromeOptions options = new ChromeOptions()
                .setBinary(browser.orElseThrow())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage",
                        "--window-size=1400,1000");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver.orElseThrow())
                        .build(),
                options);
    }

    private static Optional<File> onPath(String... names) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                .flatMap(folder -> Stream.of(names)
                        .flatMap(name -> Stream.of(new File(folder, name), new File(folder, name + ".exe"))))
                .filter(File::canExecute)
                .findFirst();
    }
}
