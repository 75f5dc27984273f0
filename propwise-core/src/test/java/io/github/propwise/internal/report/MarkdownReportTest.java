package io.github.propwise.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.propwise.model.Report;
import java.nio.file.Path;
import java.util.List;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;

class MarkdownReportTest {
    private static String html(Report report) {
        String markdown = MarkdownReport.render(report, Reports.layout(Path.of("")));
        return HtmlRenderer.builder()
                .extensions(List.of(TablesExtension.create()))
                .build()
                .render(Parser.builder()
                        .extensions(List.of(TablesExtension.create()))
                        .build()
                        .parse(markdown));
    }

    @Test
    void markupInTheUsersTextShowsAsText() {
        String text = Reports.MARKUP
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
        assertThat(html(Reports.full()))
                .contains(
                        "says " + text,
                        "<td><code>x = " + text + "</code></td>",
                        "Input: <code>x = " + text,
                        "// " + text + "\n</code>")
                .doesNotContain("<img", "</script", "<!--", "<a ", "<strong>c");
    }

    @Test
    void leadsWithWhatIsWrong() {
        assertThat(html(Reports.full()))
                .containsSubsequence(
                        "changed since <code>origin/main</code>",
                        "<h2>Findings",
                        "<h2>Bugs",
                        "<h2>Questions",
                        "<h2>Inverse pairs",
                        "<h2>Candidates",
                        "void trimIsIdempotent",
                        "@Provide",
                        "<code>x.Lib#&lt;init&gt;</code></td>\n<td>2</td>\n<td>1</td>");
    }

    @Test
    void aLargeReportStaysShort() {
        assertThat(html(Reports.withCandidates(2000)))
                .contains("method49", "And 1,950 more")
                .doesNotContain("method50");
    }
}
