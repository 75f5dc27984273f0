package io.github.propwise.maven;

import java.util.List;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;

/** The default Surefire of Maven 3.8 finds no JUnit 5 test, and the build passes without having run one. */
final class Surefire {
    private static final String KEY = "org.apache.maven.plugins:maven-surefire-plugin";

    private Surefire() {}

    /** The lines of a warning; none when the module's Surefire runs the generated tests. */
    static List<String> advice(MavenProject project) {
        Plugin surefire = project.getPlugin(KEY);
        if (surefire == null
                || surefire.getVersion() == null
                || !surefire.getVersion().startsWith("2.")) {
            return List.of();
        }
        return List.of(
                "Surefire " + surefire.getVersion()
                        + " may skip these tests without a word. Add this to the POM's plugins:",
                "  <plugin>",
                "    <artifactId>maven-surefire-plugin</artifactId>",
                "    <version>3.6.1</version>",
                "  </plugin>");
    }
}
