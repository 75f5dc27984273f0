package io.github.propwise.maven;

import io.github.propwise.internal.settings.Goal;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Compiles and probes the module, then writes property tests into its test sources. This runs the project's code. */
@Mojo(name = "generate", threadSafe = true)
public final class GenerateMojo extends ProbingMojo {
    /** Also writes the laws that were not safe to probe. */
    @Parameter(property = "propwise.writeUnsafe", defaultValue = "false")
    boolean writeUnsafe;

    /** Turns the generated tests that no longer compile into comments. */
    @Parameter(property = "propwise.disableStale", defaultValue = "false")
    boolean disableStale;

    @Inject
    GenerateMojo(Services services) {
        super(Goal.GENERATE, services);
    }
}
