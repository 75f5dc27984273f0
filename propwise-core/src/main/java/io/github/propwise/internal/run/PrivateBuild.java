package io.github.propwise.internal.run;

import io.github.propwise.PropWiseException;
import io.github.propwise.internal.jvm.Javac;
import io.github.propwise.internal.program.SourceScan;
import io.github.propwise.internal.project.Project;
import io.github.propwise.model.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Compiles a project that has no classes into the report folder, as far as it compiles. */
final class PrivateBuild {
    static final String STAGE = "Compile";
    private static final int SHOWN_FILES = 20;

    private PrivateBuild() {}

    /** The project with the classes that could be compiled. */
    static Project compile(Project project, SourceScan scan, Stages stages) {
        Path output = project.reportDirectory().resolve("private-classes");
        int running = Runtime.version().feature();
        List<String> options = project.release() < running
                ? List.of("--release", String.valueOf(Math.max(project.release(), 8)))
                : List.of();
        Set<Path> files = new LinkedHashSet<>(scan.files().values());
        List<Finding> findings = new ArrayList<>();
        // javac writes nothing reliable beside an error, so the files that have one drop out until the rest compile.
        for (int before = 0; before != files.size() && !files.isEmpty(); ) {
            before = files.size();
            clear(output);
            for (Javac.Problem problem :
                    Javac.compile(files, project.classpath(), output, project.encoding(), options)) {
                Path file = problem.file();
                if (file == null) {
                    throw new PropWiseException("Cannot compile the sources: " + problem.message());
                }
                if (files.remove(file) && findings.size() < SHOWN_FILES) {
                    findings.add(finding(project, file, problem));
                }
            }
        }
        if (files.isEmpty()) {
            clear(output);
        }
        int failed = scan.files().size() - files.size();
        stages.finish(
                STAGE,
                Stages.count(files.size(), "file") + " compiled privately"
                        + (failed == 0
                                ? ""
                                : ", " + Stages.number(failed)
                                        + " with errors (pass --classpath or --classes if dependencies are missing)"),
                findings);
        return project.withClasses(List.of(output));
    }

    private static Finding finding(Project project, Path file, Javac.Problem problem) {
        String cause = problem.message()
                .lines()
                .limit(2)
                .collect(Collectors.joining(" "))
                .replaceAll("\\s+", " ");
        return project.warning(
                project.relative(file),
                problem.line(),
                "compile-error",
                "Does not compile, so its purity is unknown: " + cause);
    }

    private static void clear(Path output) {
        try {
            for (Path file : SourceScan.walk(output)) {
                if (file.toString().endsWith(".class")) {
                    Files.delete(file);
                }
            }
        } catch (IOException e) {
            throw new PropWiseException("Cannot clear " + output + ": " + e, e);
        }
    }
}
