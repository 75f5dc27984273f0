package io.github.propwise.maven.quality;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.propwise.PropWiseException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.codehaus.plexus.configuration.PlexusConfiguration;
import org.codehaus.plexus.configuration.xml.XmlPlexusConfiguration;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QualitySettingsTest {
    private static final String LOOP =
            "<profiles><loop><quick>true</quick><fix>true</fix><minScore>6</minScore></loop></profiles>";

    private final Properties commandLine = new Properties();

    @SuppressWarnings("deprecation") // The other constructors need a container.
    private QualitySettings settings(String profile, String configuration) throws Exception {
        PlexusConfiguration pom =
                new XmlPlexusConfiguration(Xpp3DomBuilder.build(new StringReader("<c>" + configuration + "</c>")));
        MavenSession session =
                new MavenSession(null, null, new DefaultMavenExecutionRequest().setUserProperties(commandLine), null);
        Map<String, String> parameters = Map.of(
                "profile",
                profile,
                "quick",
                "false",
                "fix",
                "false",
                "stages",
                "",
                "testScope",
                "all",
                "stageTimeout",
                "60");
        return QualitySettings.of(new QualityRequest(
                session,
                "",
                parameters,
                pom.getChild("profiles", false),
                pom.getChild("extraStages", false),
                Path.of(""),
                null));
    }

    @Test
    void aProfileBeatsThePomAndTheCommandLineBeatsTheProfile() throws Exception {
        commandLine.setProperty("propwise.fix", "false");
        QualitySettings settings = settings("loop", LOOP);
        assertThat(settings.leftOut().keySet())
                .extracting(QualityStage::name)
                .contains("SpotBugs")
                .doesNotContain("Tests");
        assertThat(settings.fix()).isFalse();
        assertThat(settings.fromProfile()).containsEntry("minScore", "6");
    }

    @Test
    void compileRunsWheneverAStageNeedsIt() throws Exception {
        commandLine.setProperty("propwise.stages", "tests");
        assertThat(settings("", "").leftOut().keySet())
                .extracting(QualityStage::name)
                .contains("Format")
                .doesNotContain("Compile", "Tests");
        commandLine.setProperty("propwise.stages", "format");
        assertThat(settings("", "").leftOut().keySet())
                .extracting(QualityStage::name)
                .contains("Compile");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "lop | " + LOOP + " | profile must be one of loop",
                "loop | '' | has no <profiles>",
                "a | <profiles><a><fast>true</fast></a></profiles> | A setting of the profile a must be one of",
                "a | <profiles><a><stages>lint</stages></a></profiles> | must be one of Format, Compile",
                "'' | <extraStages><stage><name>Docs</name></stage></extraStages> | either a <goal> or a <command>",
                "'' | <extraStages><stage><name>pmd</name><goal>a:b</goal></stage></extraStages> | a second stage named pmd"
            })
    void aWrongSettingIsNamed(String profile, String configuration, String message) {
        assertThatThrownBy(() -> settings(profile, configuration))
                .isInstanceOf(PropWiseException.class)
                .hasMessageContaining(message);
    }
}
