package io.github.propwise.maven;

import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;

/** Compiles the module, then ranks the methods that deserve a property test, with their laws. */
@Mojo(name = "analyze", threadSafe = true)
public final class AnalyzeMojo extends AnalyzeNoForkMojo {
    @Inject
    AnalyzeMojo(Services services) {
        super(services);
    }

    @Override
    boolean compiles() {
        return true;
    }
}
