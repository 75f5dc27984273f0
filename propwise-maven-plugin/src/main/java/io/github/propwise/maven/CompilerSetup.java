package io.github.propwise.maven;

import io.github.propwise.internal.settings.ParameterValues;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** How the compiler plugin is set up for a module's main sources. */
record CompilerSetup(MavenSession session, MavenProject project) {

    Charset encoding() {
        return value("encoding", "project.build.sourceEncoding")
                .map(name -> ParameterValues.charset("encoding (project.build.sourceEncoding)", name))
                .orElseGet(Charset::defaultCharset);
    }

    /** Without a setting, the compiler plugin compiles for Java 8. */
    int release() {
        return Stream.of("release", "source", "target")
                .flatMap(name -> value(name, "maven.compiler." + name).stream())
                .findFirst()
                .map(release -> ParameterValues.atLeast(1, "maven.compiler.release", release.replaceFirst("^1\\.", "")))
                .orElse(8);
    }

    /** The home of the JDK that compiles the module. */
    Path jdk(ToolchainManager toolchains) {
        Map<String, String> requirements = new HashMap<>();
        elements("jdkToolchain")
                .findFirst()
                .ifPresent(wanted ->
                        Stream.of(wanted.getChildren()).forEach(it -> requirements.put(it.getName(), it.getValue())));
        Toolchain toolchain = requirements.isEmpty()
                ? toolchains.getToolchainFromBuildContext("jdk", session)
                : toolchains.getToolchains(session, "jdk", requirements).stream()
                        .findFirst()
                        .orElse(null);
        String javac = toolchain == null ? null : toolchain.findTool("javac");
        return javac == null
                ? Path.of(System.getProperty("java.home"))
                : Path.of(javac).resolve("../..").toAbsolutePath().normalize();
    }

    private Optional<String> value(String parameter, String property) {
        return Stream.concat(
                        elements(parameter).map(Xpp3Dom::getValue),
                        Stream.of(session.getUserProperties(), session.getSystemProperties(), project.getProperties())
                                .map(it -> it.getProperty(property)))
                .filter(value -> value != null && !value.isBlank() && !value.contains("${"))
                .map(String::strip)
                .findFirst();
    }

    /** The element in the default execution's configuration, and then in the plugin's. */
    private Stream<Xpp3Dom> elements(String name) {
        Plugin compiler = project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin");
        if (compiler == null) {
            return Stream.empty();
        }
        Stream<Object> main = compiler.getExecutions().stream()
                .filter(it -> it.getId().equals("default-compile"))
                .map(PluginExecution::getConfiguration);
        return Stream.concat(main, Stream.of(compiler.getConfiguration()))
                .filter(Xpp3Dom.class::isInstance)
                .flatMap(configuration -> Stream.ofNullable(((Xpp3Dom) configuration).getChild(name)));
    }
}
