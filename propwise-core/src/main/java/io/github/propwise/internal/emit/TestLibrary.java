package io.github.propwise.internal.emit;

import io.github.propwise.internal.bytecode.ClassFiles;
import io.github.propwise.internal.project.Project;
import java.util.List;

/** The libraries that tests can be written for. */
public enum TestLibrary {
    JQWIK("net.jqwik", "jqwik", "1.9.3", "net/jqwik/api/Property"),
    QUICKTHEORIES("org.quicktheories", "quicktheories", "0.26", "org/quicktheories/QuickTheory");

    /** The release that matches the platform which jqwik brings; Maven would mix any other with that one. */
    private static final String JUNIT = "5.13.1";

    private final String group;
    private final String artifact;
    private final String version;
    private final String marker;

    TestLibrary(String group, String artifact, String version, String marker) {
        this.group = group;
        this.artifact = artifact;
        this.version = version;
        this.marker = marker;
    }

    /** The POM entries for what the tests need and the project lacks; empty when it lacks nothing. */
    String missingDependencies(Project project) {
        try (ClassFiles classes = new ClassFiles(List.of(), project.testClasspath(), project.jdk())) {
            return (classes.origin(marker) == null ? dependency(group, artifact, version) : "")
                    + (classes.origin("org/junit/jupiter/api/Assertions") == null
                            ? dependency("org.junit.jupiter", "junit-jupiter", JUNIT)
                            : "");
        }
    }

    private static String dependency(String group, String artifact, String version) {
        return "\n<dependency>\n  <groupId>" + group + "</groupId>\n  <artifactId>" + artifact
                + "</artifactId>\n  <version>" + version + "</version>\n  <scope>test</scope>\n</dependency>";
    }
}
