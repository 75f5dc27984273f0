package io.github.propwise.internal.report;

import io.github.propwise.PropWiseException;
import io.github.propwise.model.Report;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a report in all its formats. */
public final class ReportFiles {
    static final String JSON = "report.json";
    static final String MARKDOWN = "report.md";
    static final String SARIF = "report.sarif";
    static final String HTML = "index.html";

    private ReportFiles() {}

    /** Without {@code html}, an earlier run's page is removed, so that the files never disagree. */
    public static void write(Report report, Layout layout, Path directory, boolean html) {
        try {
            Files.createDirectories(directory);
            try (OutputStream stream = Files.newOutputStream(directory.resolve(JSON))) {
                JsonOutput.write(stream, out -> JsonReport.write(report, out));
            }
            try (OutputStream stream = Files.newOutputStream(directory.resolve(SARIF))) {
                JsonOutput.write(stream, out -> new SarifReport(layout, out).write(report));
            }
            Files.writeString(directory.resolve(MARKDOWN), MarkdownReport.render(report, layout));
            if (html) {
                try (OutputStream page = Files.newOutputStream(directory.resolve(HTML))) {
                    HtmlReport.write(report, layout, page);
                }
            } else {
                removePage(directory.resolve(HTML));
            }
        } catch (IOException e) {
            throw new PropWiseException(
                    "Cannot write the reports to " + directory + " (" + e + "). Choose another report directory.", e);
        }
    }

    /** The folder is the user's choice, and may hold an index.html of their own. */
    private static void removePage(Path page) throws IOException {
        if (!Files.isRegularFile(page)) {
            return;
        }
        String head;
        try (InputStream in = Files.newInputStream(page)) {
            head = new String(in.readNBytes(200), StandardCharsets.UTF_8);
        }
        if (head.contains("<meta name=\"generator\" content=\"PropWise")) {
            Files.delete(page);
        }
    }
}
