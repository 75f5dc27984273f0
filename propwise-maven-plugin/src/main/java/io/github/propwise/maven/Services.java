package io.github.propwise.maven;

import javax.inject.Inject;
import javax.inject.Named;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.apache.maven.toolchain.ToolchainManager;

/** The parts of Maven that the goals use. */
@Named
final class Services {
    private final ProjectDependenciesResolver resolver;
    private final ToolchainManager toolchains;

    @Inject
    Services(ProjectDependenciesResolver resolver, ToolchainManager toolchains) {
        this.resolver = resolver;
        this.toolchains = toolchains;
    }

    ProjectDependenciesResolver resolver() {
        return resolver;
    }

    ToolchainManager toolchains() {
        return toolchains;
    }
}
