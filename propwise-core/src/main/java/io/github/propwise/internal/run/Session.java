package io.github.propwise.internal.run;

import io.github.propwise.internal.project.Globs;
import io.github.propwise.internal.project.Project;
import io.github.propwise.internal.purity.LibraryKnowledge;
import io.github.propwise.internal.report.ConsoleReport;
import io.github.propwise.internal.report.Layout;
import io.github.propwise.internal.report.Log;
import io.github.propwise.internal.report.ReportFiles;
import io.github.propwise.model.Finding;
import io.github.propwise.model.LawReport;
import io.github.propwise.model.Report;
import io.github.propwise.model.Stage;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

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

    /** Why a run did not pass, and what to do about it. */
    public String failure(Goal goal, Report report) {
        List<Finding> errors = report.stages().stream()
                .flatMap(stage -> stage.findings().stream())
                .filter(finding -> finding.severity() == Finding.Severity.ERROR)
                .toList();
        if (report.status() == Report.Status.ERROR) {
            Finding first = errors.get(0);
            String place =
                    first.file().isEmpty() ? "" : first.file() + (first.line() > 0 ? ":" + first.line() : "") + ": ";
            return (errors.size() == 1 ? "" : errors.size() + " errors. The first: ") + place + first.message();
        }
        if (goal == Goal.PROBE) {
            long bugs = report.laws().stream()
                    .filter(law -> law.verdict() == LawReport.Verdict.BUG)
                    .count();
            return "The probe found a bug in " + Stages.count(bugs, "law")
                    + ". Fix the code, or dismiss a law that is not meant to hold.";
        }
        if (goal == Goal.ANALYZE) {
            long open = report.methods().stream()
                    .filter(it -> it.rank() != null && !Boolean.TRUE.equals(it.tested()))
                    .count();
            return Stages.count(open, "candidate") + " without a property test. To write the tests, run "
                    + frontend.command(Goal.GENERATE) + ".";
        }
        Set<String> rules = errors.stream().map(Finding::rule).collect(Collectors.toSet());
        return Stages.count(errors.size(), "new finding") + " since the baseline."
                + (rules.contains("untested-candidate")
                        ? " To write the missing tests, run " + frontend.command(Goal.GENERATE) + "."
                        : "")
                + (rules.contains("new-bug")
                        ? " For the reproducer of each bug, run " + frontend.command(Goal.PROBE) + "."
                        : "")
                + (rules.contains("lost-purity") ? " Move each new effect out of the method that was pure." : "")
                + " To accept things as they are instead, run " + frontend.command(Goal.WRITE_BASELINE) + ".";
    }
}
