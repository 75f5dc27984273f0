package io.github.propwise.maven;

import javax.inject.Inject;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.apache.maven.toolchain.ToolchainManager;

/** The parts of Maven that the goals use. */
record Services(ProjectDependenciesResolver resolver, ToolchainManager toolchains, LifecycleExecutor lifecycle) {
    @Inject
    Services {}
}
