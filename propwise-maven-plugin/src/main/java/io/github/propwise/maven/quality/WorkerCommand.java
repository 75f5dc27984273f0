package io.github.propwise.maven.quality;

import io.github.propwise.PropWiseException;
import io.github.propwise.maven.quality.worker.QualityWorker;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.jspecify.annotations.Nullable;

/**
 * Starts a worker: the same Maven on the same JDK, with the same modules, settings, profiles and properties.
 *
 * @param fromProfile parameters for PropWise's own goals, which the command line overrides
 */
record WorkerCommand(QualityRequest request, Map<String, String> fromProfile) {
    static final boolean WINDOWS = File.separatorChar == '\\';

    ProcessBuilder builder(String mark) {
        String home = System.getProperty("maven.home");
        if (home == null) {
            throw new PropWiseException(
                    "quality starts other Maven processes, but maven.home is not set. Run it with mvn.");
        }
        List<String> command = new ArrayList<>();
        command.add(Path.of(home, "bin", WINDOWS ? "mvn.cmd" : "mvn").toString());
        command.addAll(List.of("--batch-mode", "--no-transfer-progress"));
        command.addAll(options(request.session()));
        properties(mark).forEach((name, value) -> command.add("-D" + name + "=" + value));
        command.add(request.task());
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().merge("MAVEN_OPTS", shortRun(), (own, added) -> added + " " + own);
        // Its options are passed on one by one, and it may hold goals.
        builder.environment().remove("MAVEN_ARGS");
        return builder;
    }

    /**
     * A worker is gone before the optimising compiler pays off. Without it frames are larger, and javac would overflow
     * the usual stack on a long expression that the user's own build compiles. The user's options come later, and win.
     */
    private static String shortRun() {
        boolean collectorChosen = ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .anyMatch(option -> option.matches("-XX:\\+Use\\w+GC"));
        return "-XX:TieredStopAtLevel=1 -Xss16m" + (collectorChosen ? "" : " -XX:+UseSerialGC");
    }

    private List<String> options(MavenSession session) {
        MavenExecutionRequest given = session.getRequest();
        List<String> options = new ArrayList<>();
        file(options, "--file", given.getPom());
        file(options, "--settings", given.getUserSettingsFile());
        file(options, "--global-settings", given.getGlobalSettingsFile());
        file(options, "--toolchains", given.getUserToolchainsFile());
        file(options, "--global-toolchains", given.getGlobalToolchainsFile());
        if (given.isOffline()) {
            options.add("--offline");
        }
        if (MavenExecutionRequest.CHECKSUM_POLICY_FAIL.equals(given.getGlobalChecksumPolicy())) {
            options.add("--strict-checksums");
        }
        if (!given.isRecursive()) {
            options.add("--non-recursive");
        }
        list(
                options,
                "--activate-profiles",
                Stream.concat(
                        given.getActiveProfiles().stream(),
                        given.getInactiveProfiles().stream().map(id -> "!" + id)));
        if (session.getProjects().size() < session.getAllProjects().size()) {
            list(
                    options,
                    "--projects",
                    session.getProjects().stream().map(it -> it.getGroupId() + ":" + it.getArtifactId()));
        }
        return options;
    }

    private static void file(List<String> options, String option, @Nullable File file) {
        if (file != null && file.isFile()) {
            options.addAll(List.of(option, file.getAbsolutePath()));
        }
    }

    private static void list(List<String> options, String option, Stream<String> items) {
        String joined = items.distinct().collect(Collectors.joining(","));
        if (!joined.isEmpty()) {
            options.addAll(List.of(option, joined));
        }
    }

    private Map<String, String> properties(String mark) {
        Map<String, String> properties = new TreeMap<>();
        fromProfile.forEach((name, value) -> properties.put("propwise." + name, value));
        Properties given = request.session().getUserProperties();
        given.stringPropertyNames().forEach(name -> properties.put(name, given.getProperty(name)));
        properties.put(
                "maven.repo.local",
                request.session()
                        .getRepositorySession()
                        .getLocalRepository()
                        .getBasedir()
                        .getAbsolutePath());
        properties.put(QualityWorker.PROPERTY, mark);
        // Findings are read from the log, so it must have its plain form.
        properties.put("style.color", "never");
        properties.put("org.slf4j.simpleLogger.showDateTime", "false");
        properties.put("org.slf4j.simpleLogger.showThreadName", "false");
        return properties;
    }
}
