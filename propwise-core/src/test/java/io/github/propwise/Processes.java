package io.github.propwise;

import static org.assertj.core.api.Assumptions.assumeThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs other programs, for what a test cannot set up inside its own JVM. */
public final class Processes {
    private static final Pattern NEWER = Pattern.compile("JAVA_VERSION=\"(2[1-9]|[3-9]\\d)");

    private Processes() {}

    public record Result(int status, String output) {}

    public static Result run(Path folder, Map<String, String> environment, List<String> command) {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().putAll(environment);
        try {
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return new Result(process.waitFor(), output);
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** Runs a shell script, in which {@code "$@"} starts the class on this class path. */
    public static Result inShell(Path folder, Path jdk, Class<?> main, String script) {
        assumeThat(Path.of("/bin/sh")).exists();
        return run(
                folder,
                Map.of("CLASSPATH", classpath()),
                List.of(
                        "/bin/sh",
                        "-c",
                        script,
                        "sh",
                        jdk.resolve("bin/java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        main.getName()));
    }

    private static String classpath() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("surefire.test.class.path", System.getProperty("java.class.path")))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
    }

    public static Path runningJdk() {
        return Path.of(System.getProperty("java.home"));
    }

    /** A JDK 21 or later that is installed beside the running one. Without one, the test is skipped. */
    public static Path newerJdk() {
        Optional<Path> found = Stream.of(runningJdk().getParent().toFile().listFiles())
                .map(File::toPath)
                .filter(home -> Files.exists(home.resolve("bin/javac")) && isNewer(home.resolve("release")))
                .findFirst();
        assumeThat(found).isPresent();
        return found.orElseThrow();
    }

    private static boolean isNewer(Path release) {
        try {
            return Files.exists(release)
                    && NEWER.matcher(Files.readString(release)).find();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
