package io.github.propwise.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The page's list of methods: its search, filters and order. */
class HtmlListTest {
    @TempDir
    static Path shop;

    @RegisterExtension
    final Browser browser = new Browser();

    @BeforeAll
    static void writePage() {
        ProbedShop.write(ProbedShop.report(), shop);
    }

    private List<String> listed() {
        return browser.texts("#list tbody a");
    }

    private List<String> search(String text) {
        browser.find("#search").sendKeys(Keys.chord(Keys.CONTROL, "a"), text);
        return listed();
    }

    private String value(String control) {
        return String.valueOf(browser.find(control).getDomProperty("value"));
    }

    @Test
    void findsAMethodHoweverItIsSpelledWithExactMatchesFirst() {
        browser.open(shop, "#methods");
        assertThat(search("Hex.decode")).containsExactly("Hex.decode(String)", "Hex.decodeAll(String, int)");
        assertThat(search("Hex.decode(String)")).containsExactly("Hex.decode(String)");
        assertThat(search("decodeAll(String,int)")).containsExactly("Hex.decodeAll(String, int)");
        assertThat(search("new Hex")).containsExactly("new Hex(int)");
        assertThat(search("<b>(")).isEmpty();
        assertThat(browser.text("#methods"))
                .contains("No method matches", "<b>(")
                .doesNotContain("Rank");
    }

    @Test
    void findsABugByItsHeadlineAndUnfoldsIt() {
        browser.open(shop, "");
        browser.press("/");
        assertThat(search("Hex.decode crashes")).containsExactly("Hex.decode(String)");
        browser.click("#hits a");
        assertThat(browser.focused().getText()).startsWith("Hex.decode crashes");
        assertThat(browser.isInSight("#bugs details:last-of-type[open]")).isTrue();
    }

    @Test
    void aTileKeepsTheOtherFiltersAndResetClearsThemAll() {
        browser.open(shop, "");
        browser.click("#show option[value=untested]");
        browser.click(".tile[value='com.acme']");
        assertThat(listed()).containsExactly("Hex.decodeAll(String, int)", "Hex.encode(byte[])", "Hex.decode(String)");
        assertThat(List.of(value("#show"), value("#package"))).containsExactly("untested", "com.acme");
        assertThat(search("trim")).isEmpty();
        assertThat(browser.text("#nothing")).startsWith("The filters hide the 1 method");
        browser.click("#reset");
        assertThat(browser.text("#count")).isEqualTo("8 of 8");
        assertThat(value("#show") + value("#package") + value("#search")).isEmpty();
    }

    @Test
    void theControlsAgreeWithTheListAfterBack() {
        browser.open(shop, "#methods");
        browser.click("#show option[value=untested]");
        search("trim");
        browser.driver().get("about:blank");
        browser.back();
        assertThat(listed()).containsExactly("Names.trim(String)");
        assertThat(value("#search")).isEqualTo("trim");
        browser.back();
        assertThat(listed()).hasSize(5);
        assertThat(List.of(value("#show"), value("#search"))).containsExactly("untested", "");
    }

    @Test
    void sortsInBothDirectionsWithTheUnrankedLast() {
        browser.open(shop, "#methods");
        browser.click("[data-sort=rank] button");
        assertThat(browser.texts("#list td:first-child")).containsExactly("6", "5", "4", "3", "2", "1", "", "");
        browser.click("[data-sort=name] button");
        assertThat(listed()).hasSize(8).isSorted();
        browser.press(Keys.ENTER);
        assertThat(listed()).isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void theTilesCountBugsAsTheHeaderDoes() {
        browser.open(shop, "");
        assertThat(browser.text(".figures")).contains(ProbedShop.BUGS + "\nbugs");
        assertThat(browser.find(".tile[value='com.acme']").getAccessibleName())
                .isEqualTo("com.acme: 3 pure, 1 unknown, 0 impure; 0 of 3 tested; " + ProbedShop.BUGS + " bugs");
    }

    @Test
    void onAPhoneNoColumnIsOutOfSight() {
        browser.resize(390);
        browser.open(shop, "#methods");
        for (int column = 1; column <= 6; column++) {
            assertThat(browser.isInSight("#list td:nth-child(" + column + ")"))
                    .as("column %d", column)
                    .isTrue();
        }
        assertThat(browser.holds("return document.documentElement.scrollWidth <= innerWidth"))
                .isTrue();
    }

    @Test
    void aLargeReportRendersOnePageOfRowsAndSearchesThemAll(@TempDir Path root) {
        browser.open(ProbedShop.write(Reports.withCandidates(12_000), root), "");
        assertThat(browser.findAll("#list tbody tr")).hasSize(50);
        browser.click("#more");
        assertThat(browser.findAll("#list tbody tr")).hasSize(100);
        assertThat(search("d11999")).containsExactly("Type.method11999(int)");
    }
}
