package io.github.propwise.maven;

import io.github.propwise.internal.run.Goal;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** A goal that reads or writes the baseline. */
abstract class RatchetMojo extends ProbingMojo {
    /** The baseline, relative to the module. */
    @Parameter(property = "propwise.baselineFile", defaultValue = ".propwise/baseline.json")
    private @Nullable String baselineFile;

    /** Probes the module too, so that the baseline covers its bugs. This runs the project's code. */
    @Parameter(property = "propwise.probe", defaultValue = "false")
    private boolean probe;

    RatchetMojo(Goal goal, Services services) {
        super(goal, services);
    }

    @Override
    void configure(Configuration configuration) {
        super.configure(configuration);
        configuration.with("baselineFile", baselineFile).with("probe", probe);
    }
}
