package io.github.propwise.internal.run;

import io.github.propwise.PropWiseException;
import io.github.propwise.internal.bytecode.ClassFiles;
import io.github.propwise.internal.program.SourceScan;
import io.github.propwise.internal.project.Project;
import io.github.propwise.internal.project.Version;
import io.github.propwise.internal.project.Workers;
import io.github.propwise.internal.purity.LibraryKnowledge;
import io.github.propwise.model.LawReport;
import io.github.propwise.model.MethodReport;
import io.github.propwise.model.PairReport;
import io.github.propwise.model.Report;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs one goal on one module. It writes no report and prints nothing. */
public record Driver(Settings settings, Frontend frontend, LibraryKnowledge knowledge, Listener listener) {

    public Report run(Goal goal, Project project) {
        try (Workers deepStack = new Workers(1)) {
            return Workers.await(deepStack.start(() -> runStages(goal, project)));
        } catch (UncheckedIOException e) {
            throw new PropWiseException("Cannot read or write a file: " + e.getCause(), e);
        }
    }

    private Report runStages(Goal goal, Project given) {
        Stages stages = new Stages(listener);
        SourceScan scan = mainSources(given);
        if (scan.files().isEmpty()) {
            throw new PropWiseException("There is no Java source in " + given.directory()
                    + ". Name the project's folder, or pass --sources.");
        }
        Selection selection = Selection.of(settings.analysis(), given, scan);
        if (selection.isEmpty()) {
            String ref = settings.analysis().changedSince();
            stages.skip(
                    goal.usesBaseline() ? "Baseline" : "Parse",
                    ref == null
                            ? "none of the named files is a main Java source here"
                            : "no main Java file changed since " + ref);
            return empty(Report.Status.OK, stages);
        }
        if (!CachedReport.suits(goal, settings)) {
            return runAfresh(goal, given, scan, selection, stages);
        }
        CachedReport cache = new CachedReport(goal, given, scan, selection, settings, frontend);
        return cache.replay(stages).orElseGet(() -> cache.keep(runAfresh(goal, given, scan, selection, stages)));
    }

    private Report runAfresh(Goal goal, Project given, SourceScan scan, Selection selection, Stages stages) {
        boolean compiled = !given.classes().isEmpty();
        Project project = compiled ? given : PrivateBuild.compile(given, scan, stages);
        try (ClassFiles classFiles = new ClassFiles(project.classes(), project.classpath(), project.jdk())) {
            if (compiled && classFiles.moduleClasses().isEmpty()) {
                stages.finish(
                        PrivateBuild.STAGE,
                        "no classes",
                        List.of(project.error(
                                "",
                                0,
                                "missing-classes",
                                "There are no compiled classes in "
                                        + project.relative(project.classes().get(0)) + ". "
                                        + frontend.compileAdvice())));
                return empty(Report.Status.ERROR, stages);
            }
            return new Analyzer(project, settings.analysis(), selection, frontend, stages)
                    .analyze(goal, scan, classFiles, knowledge)
                    .map(analysis -> finish(goal, analysis, stages))
                    .orElseGet(() -> empty(Report.Status.ERROR, stages));
        }
    }

    /** In a plain folder, the tests can lie inside a source root. */
    private static SourceScan mainSources(Project project) {
        SourceScan all = SourceScan.of(project, project.sourceRoots());
        Map<String, Path> files = new LinkedHashMap<>(all.files());
        for (Path tests : project.testSourceRoots()) {
            if (project.sourceRoots().stream().noneMatch(root -> root.startsWith(tests))) {
                files.values().removeIf(file -> file.startsWith(tests));
            }
        }
        return new SourceScan(files, all.foreign());
    }

    private Report finish(Goal goal, Analysis analysis, Stages stages) {
        LawRuns runs = new LawRuns(analysis, settings, stages);
        Report.Status status = switch (goal) {
            case ANALYZE -> {
                runs.renderTopTests();
                yield failIf(settings.failOnCandidates()
                        && analysis.ranks().keySet().stream().anyMatch(analysis::wantsTest));
            }
            case PROBE -> {
                runs.probe();
                runs.renderTopTests();
                yield failIf(settings.failOnBug() && runs.hasBug());
            }
            case GENERATE -> {
                runs.generate();
                yield stages.hasFailed() ? Report.Status.ERROR : Report.Status.OK;
            }
            case BASELINE -> new BaselineStage(analysis, runs, settings, frontend, stages).check();
            case WRITE_BASELINE -> new BaselineStage(analysis, runs, settings, frontend, stages).write();
        };
        return report(status, stages, Reports.pairs(analysis), Reports.methods(analysis), runs.reports());
    }

    private static Report.Status failIf(boolean failed) {
        return failed ? Report.Status.FAILED : Report.Status.OK;
    }

    private Report empty(Report.Status status, Stages stages) {
        return report(status, stages, List.of(), List.of(), List.of());
    }

    private Report report(
            Report.Status status,
            Stages stages,
            List<PairReport> pairs,
            List<MethodReport> methods,
            List<LawReport> laws) {
        AnalysisSettings analysis = settings.analysis();
        Report.Scope scope = analysis.isPartial() ? Report.Scope.PARTIAL : Report.Scope.ALL;
        return new Report(Version.CURRENT, status, scope, analysis.changedSince(), stages.all(), pairs, methods, laws);
    }
}
