package io.github.propwise.maven.init;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;

class TestRunnerTest {
    private static List<String> advice(String version) {
        Plugin surefire = new Plugin();
        surefire.setArtifactId("maven-surefire-plugin");
        surefire.setVersion(version);
        MavenProject project = new MavenProject();
        project.getBuild().addPlugin(surefire);
        return TestRunner.advice(project);
    }

    @Test
    void onlyAnOldReleaseGetsTheBlockToPaste() {
        assertThat(advice("2.12.4")).contains("    <artifactId>maven-surefire-plugin</artifactId>");
        assertThat(advice("3.2.5")).isEmpty();
    }
}
