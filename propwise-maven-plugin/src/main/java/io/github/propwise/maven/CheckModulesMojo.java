package io.github.propwise.maven;

import io.github.propwise.PropWiseException;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** Internal. The goals that compile run it first, to say when a module that they need is left out of the build. */
@Mojo(name = "check-modules", threadSafe = true)
public final class CheckModulesMojo extends AbstractMojo {
    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    private MavenSession session;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    private final Services services;

    @Inject
    CheckModulesMojo(Services services) {
        this.services = services;
    }

    @Override
    public void execute() throws MojoExecutionException {
        if (session.getProjects().size() < session.getAllProjects().size()) {
            try {
                Dependencies.resolve(session, project, services.resolver());
            } catch (PropWiseException e) {
                throw new MojoExecutionException(e.getMessage(), e);
            }
        }
    }
}
