package io.github.propwise.internal.run;

import io.github.propwise.internal.project.Globs;
import io.github.propwise.internal.project.Project;
import io.github.propwise.internal.purity.LibraryKnowledge;
import io.github.propwise.internal.report.ConsoleReport;
import io.github.propwise.internal.report.Layout;
import io.github.propwise.internal.report.Log;
import io.github.propwise.internal.report.ReportFiles;
import io.github.propwise.model.Report;
import io.github.propwise.model.Stage;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** One goal as a user sees it: the stages as they end, the report files, and the summary. */
public record Session(Settings settings, Frontend frontend, LibraryKnowledge knowledge, Log log, boolean colour) {

    public Report run(Goal goal, Project project, Layout layout, boolean html) {
        ConsoleReport console = new ConsoleReport(
                log, view(goal), colour, settings.showAll(), settings.explain(), project.reportDirectory());
        Listener listener = new Listener() {
            @Override
            public void finished(Stage stage) {
                console.stage(stage);
            }

            @Override
            public void progress(String message) {
                log.info(message);
            }
        };
        Report report = new Driver(settings, frontend, knowledge, listener).run(goal, project);
        ReportFiles.write(report, layout, project.reportDirectory(), html);
        // Keeps the summaries of modules that are built in parallel apart.
        synchronized (Session.class) {
            console.show(report);
        }
        return report;
    }

    /** Writes and shows one report for the modules of a reactor. */
    public void aggregate(List<Report> modules, Layout layout, Path directory) {
        Report report = Aggregate.of(modules);
        ReportFiles.write(report, layout, directory, true);
        log.info("Aggregate of " + Stages.count(modules.size(), "module"));
        new ConsoleReport(log, ConsoleReport.View.ANALYSIS, colour, settings.showAll(), settings.explain(), directory)
                .show(report);
    }

    /** A finished report as plain text. */
    public static String text(Report report) {
        StringJoiner text = new StringJoiner(System.lineSeparator());
        boolean probed = report.laws().stream().anyMatch(law -> law.trial() != null);
        ConsoleReport console = new ConsoleReport(
                new LineLog(text::add),
                view(probed ? Goal.PROBE : Goal.ANALYZE),
                false,
                false,
                new Globs(List.of()),
                null);
        report.stages().forEach(console::stage);
        console.show(report);
        return text.toString();
    }

    public static Layout layout(String title, Path reactorRoot, Map<String, Charset> encodingByModule) {
        return new Layout(title, reactorRoot, Git.root(reactorRoot), encodingByModule);
    }

    private static ConsoleReport.View view(Goal goal) {
        return switch (goal) {
            case ANALYZE -> ConsoleReport.View.ANALYSIS;
            case PROBE -> ConsoleReport.View.PROBE;
            case GENERATE -> ConsoleReport.View.GENERATE;
            case BASELINE, WRITE_BASELINE -> ConsoleReport.View.RATCHET;
        };
    }
}
