package io.github.propwise.maven.quality;

import io.github.propwise.maven.quality.findings.ModuleFiles;
import io.github.propwise.maven.quality.protocol.ModuleState;
import java.io.File;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * A module of the build.
 *
 * @param name its folder, relative to the reactor's root
 * @param upstream the ids of the modules that it depends on
 */
record ReactorModule(String id, String name, Path directory, Path classes, Path testClasses, Set<String> upstream) {

    static ReactorModule of(MavenSession session, MavenProject project, Path reactorRoot) {
        Path directory = project.getBasedir().toPath().toAbsolutePath().normalize();
        String name = reactorRoot.relativize(directory).toString().replace(File.separatorChar, '/');
        return new ReactorModule(
                project.getId(),
                name.isEmpty() ? "." : name,
                directory,
                directory.resolve(project.getBuild().getOutputDirectory()),
                directory.resolve(project.getBuild().getTestOutputDirectory()),
                session.getProjectDependencyGraph().getUpstreamProjects(project, true).stream()
                        .map(MavenProject::getId)
                        .collect(Collectors.toSet()));
    }

    /** Takes null where the module's source roots are not known yet. */
    ModuleFiles files(@Nullable ModuleState state) {
        Stream<String> roots = state == null
                ? Stream.empty()
                : Stream.concat(state.sourceRoots().stream(), state.testSourceRoots().stream());
        return new ModuleFiles(name, directory, roots.map(directory::resolve).toList());
    }
}
