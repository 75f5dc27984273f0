package io.github.propwise.maven;

import io.github.propwise.internal.settings.Goal;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Compiles the module, runs its inferred laws in a forked JVM, and reports bugs. This runs the project's code. */
@Mojo(name = "probe", threadSafe = true)
public final class ProbeMojo extends ProbingMojo {
    /** Fails the build when the probe finds a bug. A question never fails it. */
    @Parameter(property = "propwise.failOnBug", defaultValue = "false")
    boolean failOnBug;

    @Inject
    ProbeMojo(Services services) {
        super(Goal.PROBE, services);
    }
}
