package io.github.propwise.internal.run;

import io.github.propwise.PropWiseException;
import io.github.propwise.internal.project.ClassFilter;
import io.github.propwise.internal.project.Globs;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What every goal analyses, and how.
 *
 * @param files absolute paths of the only source files to report on; empty for all
 * @param changedSince a git ref, to report only on the files changed since its merge base
 * @param dismiss laws to leave out, each as {@code <law>:<glob>}
 */
public record AnalysisSettings(
        ClassFilter filter,
        List<Path> files,
        @Nullable String changedSince,
        Globs assumePure,
        Globs assumeImpure,
        int minScore,
        List<String> dismiss) {
    public static final AnalysisSettings DEFAULTS = new AnalysisSettings(
            ClassFilter.ALL, List.of(), null, new Globs(List.of()), new Globs(List.of()), 4, List.of());

    public AnalysisSettings {
        if (minScore < 0) {
            throw new PropWiseException("minScore must be a whole number from 0 up, but is " + minScore + ".");
        }
    }

    boolean isPartial() {
        return !files.isEmpty() || changedSince != null;
    }
}
