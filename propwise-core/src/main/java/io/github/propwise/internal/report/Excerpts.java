package io.github.propwise.internal.report;

import io.github.propwise.model.Finding;
import io.github.propwise.model.MethodReport;
import io.github.propwise.model.Report;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The source of the candidates, and of the methods that a finding or a broken law concerns. */
final class Excerpts {
    private static final int MAX_LINES = 150;

    private final Layout layout;
    private @Nullable Path file;
    private List<String> lines = List.of();

    private Excerpts(Layout layout) {
        this.layout = layout;
    }

    /** An object from each such method's index in the report to its text. */
    static void write(Report report, Layout layout, JsonOutput out) {
        Set<String> broken = report.laws().stream()
                .filter(law -> law.verdict() != null)
                .flatMap(law -> law.methods().stream())
                .collect(Collectors.toSet());
        Map<String, List<Finding>> findings = report.stages().stream()
                .flatMap(stage -> stage.findings().stream())
                .collect(Collectors.groupingBy(Finding::file));
        Excerpts excerpts = new Excerpts(layout);
        out.object(() -> {
            for (int i = 0; i < report.methods().size(); i++) {
                MethodReport method = report.methods().get(i);
                if (method.rank() != null || broken.contains(method.id()) || holds(method, findings)) {
                    out.field(Integer.toString(i), excerpts.of(method));
                }
            }
        });
    }

    private static boolean holds(MethodReport method, Map<String, List<Finding>> findings) {
        for (Finding finding : findings.getOrDefault(method.file(), List.of())) {
            if (finding.module().equals(method.module())
                    && finding.line() >= method.line()
                    && finding.line() <= method.endLine()) {
                return true;
            }
        }
        return false;
    }

    /** Methods come file by file, so only the last file is kept. */
    private @Nullable String of(MethodReport method) {
        Path wanted = layout.resolve(method.module(), method.file());
        if (!wanted.equals(file)) {
            file = wanted;
            lines = read(wanted, layout.encoding(method.module()));
        }
        int start = method.line() - 1;
        int end = Math.min(method.endLine(), start + MAX_LINES);
        return start < 0 || end <= start || end > lines.size()
                ? null
                : String.join("\n", lines.subList(start, end)).stripIndent();
    }

    private static List<String> read(Path file, Charset encoding) {
        try {
            String text = new String(Files.readAllBytes(file), encoding);
            return (text.startsWith("\uFEFF") ? text.substring(1) : text)
                    .lines()
                    .toList();
        } catch (IOException gone) {
            // The page is still of use without the source.
            return List.of();
        }
    }
}
