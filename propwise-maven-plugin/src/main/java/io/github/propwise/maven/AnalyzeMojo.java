package io.github.propwise.maven;

import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/** Compiles the module, then ranks the methods that deserve a property test, with their laws. */
@Mojo(name = "analyze", threadSafe = true)
@Execute(phase = LifecyclePhase.TEST_COMPILE, lifecycle = "propwise")
public final class AnalyzeMojo extends AnalyzeNoForkMojo {
    @Inject
    AnalyzeMojo(Services services) {
        super(services);
    }
}
