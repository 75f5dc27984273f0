package io.github.propwise.internal.run;

import io.github.propwise.internal.program.LoadedProgram;
import io.github.propwise.internal.program.SourceScan;
import io.github.propwise.internal.project.Project;
import io.github.propwise.internal.source.SourceReader;
import io.github.propwise.model.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reports how reading the sources went. What is only a gap in a report is an error where a baseline is at stake. */
record ParseStage(Project project, Goal goal, Frontend frontend, Stages stages) {
    private static final int SHOWN_OUTDATED = 5;

    void report(SourceScan scan, LoadedProgram loaded, List<Finding> unparsed) {
        List<Finding> findings = new ArrayList<>();
        // write-baseline can go on, since it keeps the entries of such a file.
        unparsed.forEach(finding -> findings.add(goal == Goal.BASELINE ? asError(finding) : finding));
        if (project.release() > SourceReader.NEWEST_RELEASE) {
            findings.add(project.warning(
                    "",
                    0,
                    "newer-release",
                    "The module compiles for Java " + project.release() + ", and is read as Java "
                            + SourceReader.NEWEST_RELEASE + ", the newest that PropWise knows."));
        }
        if (goal.usesBaseline()) {
            outdated(loaded.outdated()).map(ParseStage::asError).forEach(findings::add);
        } else if (!stages.has(PrivateBuild.STAGE)) {
            // A private build has already named these files, with their errors.
            outdated(loaded.outdated()).forEach(findings::add);
        }
        stages.finish(
                "Parse",
                Stages.count(loaded.files(), "file")
                        + (unparsed.isEmpty() ? "" : ", " + Stages.number(unparsed.size()) + " not parsed")
                        + (scan.foreign() == 0
                                ? ""
                                : ", " + Stages.count(scan.foreign(), "Kotlin, Scala or Groovy file")
                                        + " not analysed"),
                findings);
    }

    private Stream<Finding> outdated(List<String> files) {
        String message = (stages.has(PrivateBuild.STAGE)
                        ? "It does not compile"
                        : "Its class is missing or older than this file")
                + (files.size() > SHOWN_OUTDATED
                        ? ", as for " + Stages.number(files.size() - 1) + " other files. "
                        : ". ")
                + (stages.has(PrivateBuild.STAGE)
                        ? "Mend it, or name its dependencies with --classpath."
                        : frontend.compileAdvice())
                + " If the build leaves the file out, add its class to the excludes.";
        return files.stream().limit(SHOWN_OUTDATED).map(file -> project.warning(file, 0, "stale-classes", message));
    }

    private static Finding asError(Finding it) {
        return new Finding(it.module(), it.file(), it.line(), Finding.Severity.ERROR, it.rule(), it.message());
    }
}
