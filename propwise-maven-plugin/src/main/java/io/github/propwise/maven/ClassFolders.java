package io.github.propwise.maven;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;

/** Where a module's classes are. Maven 4 gives each source with a {@code <module>} a folder inside the output folder. */
final class ClassFolders {
    private ClassFolders() {}

    static List<Path> main(MavenProject project) {
        return below(project, project.getBuild().getOutputDirectory());
    }

    static List<Path> tests(MavenProject project) {
        return below(project, project.getBuild().getTestOutputDirectory());
    }

    private static List<Path> below(MavenProject project, String output) {
        Path folder = resolve(project, output);
        List<Path> modules = Stream.ofNullable(
                        resolve(project, project.getBuild().getOutputDirectory())
                                .toFile()
                                .listFiles(File::isDirectory))
                .flatMap(Stream::of)
                .filter(it -> !it.getName().equals("META-INF")
                        && Files.exists(it.toPath().resolve("module-info.class")))
                .map(it -> folder.resolve(it.getName()))
                .filter(Files::isDirectory)
                .sorted()
                .toList();
        return modules.isEmpty() ? List.of(folder) : modules;
    }

    private static Path resolve(MavenProject project, String path) {
        return project.getBasedir().toPath().toAbsolutePath().resolve(path).normalize();
    }
}
