package io.github.propwise.maven.quality.protocol;

import java.io.File;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * What a build's early phases change in a module's model, and its later goals rely on. It lets one process test a module
 * that another has compiled.
 *
 * @param properties such as the {@code argLine} that JaCoCo sets
 * @param artifact the class folder that other modules get for this one
 */
public record ModuleState(
        List<String> sourceRoots,
        List<String> testSourceRoots,
        Map<String, String> properties,
        @Nullable String artifact)
        implements Serializable {

    public static ModuleState of(MavenProject project) {
        File artifact = project.getArtifact().getFile();
        Properties properties = project.getProperties();
        return new ModuleState(
                List.copyOf(project.getCompileSourceRoots()),
                List.copyOf(project.getTestCompileSourceRoots()),
                properties.stringPropertyNames().stream()
                        .collect(Collectors.toMap(name -> name, properties::getProperty)),
                artifact == null ? null : artifact.getPath());
    }

    public void applyTo(MavenProject project) {
        sourceRoots.forEach(project::addCompileSourceRoot);
        testSourceRoots.forEach(project::addTestCompileSourceRoot);
        properties.forEach((name, value) -> {
            if (!value.equals(project.getProperties().getProperty(name))) {
                project.getProperties().setProperty(name, value);
            }
        });
        if (artifact != null) {
            project.getArtifact().setFile(new File(artifact));
        }
    }
}
