package io.github.propwise.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.propwise.Fixture;
import io.github.propwise.model.Report;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;

class HtmlReportTest {
    private static ChromeDriver browser;

    @TempDir
    Path root;

    @BeforeAll
    static void startBrowser() {
        browser = Browser.start();
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    @AfterEach
    void thePageReportedNoError() {
        assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
    }

    private void open(Report report) {
        Fixture.write(
                root.resolve(Reports.FILE),
                "class Hex {\n  String encode() {\n    // " + Reports.MARKUP + "\n  }\n}\n");
        ReportFiles.write(report, Reports.layout(root), root, true);
        browser.get(root.resolve("index.html").toUri().toString());
    }

    private static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static List<String> listed() {
        return browser.findElements(By.cssSelector("#list tbody a")).stream()
                .map(WebElement::getText)
                .toList();
    }

    /** Keys go to whatever has the focus. The page answers a changed address in a later task. */
    private static void press(CharSequence... keys) {
        for (CharSequence key : keys) {
            browser.switchTo().activeElement().sendKeys(key);
            browser.executeAsyncScript("requestAnimationFrame(() => setTimeout(arguments[0]))");
        }
    }

    @Test
    void opensOnTheBugAndThenWhatToTest() {
        open(Reports.full());
        assertThat(find("main").getText())
                .containsSubsequence(
                        "Hex.encode / decode breaks round-trip",
                        "Reproducer",
                        "Test these next",
                        "Names.trim",
                        "Questions");
        assertThat(find("#next").getText()).doesNotContain("Names.parse");
        find("#next details:last-child summary").click();
        assertThat(find("#next details:last-child").getText()).contains("void trimIsIdempotent", "Copy");
        assertThat(find("#calls").getText()).contains("<glob>x.Lib#&lt;init></glob>");
    }

    @Test
    void markupShowsAsTextAndNothingIsLoaded() {
        open(Reports.full());
        assertThat(find("#bugs").getText()).contains("x = " + Reports.MARKUP, "// " + Reports.MARKUP);
        find("#bugs a").sendKeys("");
        press(Keys.ENTER);
        assertThat(find("dialog .numbered").getText()).contains(Reports.MARKUP);
        assertThat(browser.findElements(By.cssSelector("[src], link"))).isEmpty();
        assertThat(browser.getTitle()).startsWith("shop");
    }

    @Test
    void aPackageInThePictureFiltersTheList() {
        open(Reports.full());
        WebElement tile = find(".tile[value='com.acme.text']");
        assertThat(tile.getAccessibleName()).isEqualTo("com.acme.text: 3 pure, 0 unknown, 0 impure; 1 of 3 tested");
        tile.click();
        assertThat(listed()).containsExactly("Names.parse(int)", "Names.trim(String)", "Names.trim(char[])");
        find("#show option[value=tested]").click();
        assertThat(listed()).containsExactly("Names.parse(int)");
    }

    @Test
    void sortsByAColumnInBothDirections() {
        open(Reports.full());
        find("[data-sort=name] button").click();
        assertThat(listed()).hasSize(8).isSorted();
        find("[data-sort=name] button").click();
        assertThat(listed()).isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void aMethodIsFoundOpenedAndClosedByKeyboard() {
        open(Reports.full());
        press("/", "store", Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ARROW_UP, Keys.ENTER);
        assertThat(find("dialog").getText())
                .containsSubsequence("Store.save(Item)", "io: writes a file", "Hex.encode(byte[])", "Files#delete");
        press(Keys.ESCAPE);
        assertThat(find("dialog").isDisplayed()).isFalse();
        assertThat(browser.switchTo().activeElement().getText()).isEqualTo("Store.save(Item)");
    }

    @Test
    void aMethodsLinkOpensItsScoreAndWhatTheProbeTried() {
        open(Reports.full());
        String link = find("#list a[title='" + Reports.TRIM + "']").getDomProperty("href");
        browser.get("about:blank");
        browser.get(Objects.requireNonNull(link));
        assertThat(find("dialog").getText())
                .contains(
                        "parser: 'parse' in its name",
                        "Tried 1,000 inputs, of which 900 were valid",
                        "seed " + Long.MAX_VALUE);
    }

    @Test
    void hasALightAndADarkTheme() {
        open(Reports.full());
        String before = find("body").getCssValue("background-color");
        find("#theme").click();
        assertThat(find("body").getCssValue("background-color")).isNotEqualTo(before);
    }

    @Test
    void aLargeReportRendersOnePageOfRowsAndSearchesThemAll() {
        open(Reports.withCandidates(12_000));
        assertThat(browser.findElements(By.cssSelector("#list tbody tr"))).hasSize(50);
        find("#more").click();
        assertThat(browser.findElements(By.cssSelector("#list tbody tr"))).hasSize(100);
        find("#search").sendKeys("method11999");
        assertThat(listed()).containsExactly("Type.method11999(int)");
    }

    @Test
    void anEmptyReportStillOpens() {
        open(Reports.of(List.of(), List.of(), List.of()));
        assertThat(find("#count").getText()).isEqualTo("0 of 0");
    }
}
