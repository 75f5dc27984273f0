package io.github.propwise.internal.report;

import com.samskivert.mustache.Mustache;
import io.github.propwise.model.Report;

/** {@code index.html}: one file that works offline. */
public final class HtmlReport {
    private HtmlReport() {}

    public static String render(Report report, Layout layout) {
        return Mustache.compiler()
                .compile("<!DOCTYPE html><meta charset=\"utf-8\"><meta name=\"generator\" content=\"PropWise\"><pre>{{.}}</pre>")
                .execute(MarkdownReport.render(report, layout));
    }
}
