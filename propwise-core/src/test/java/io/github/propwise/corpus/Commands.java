package io.github.propwise.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** Runs other programs to their end. */
final class Commands {
    private static final int LIMIT_MINUTES = 30;

    private Commands() {}

    /** Its output. Any exit status but 0 fails the test. */
    static String run(Path directory, List<?> command) throws IOException, InterruptedException {
        Path log = Files.createTempFile(Files.createDirectories(directory), "output", ".log");
        Process process = new ProcessBuilder(
                        command.stream().map(Object::toString).toList())
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            boolean ended = process.waitFor(LIMIT_MINUTES, TimeUnit.MINUTES);
            String output = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
            assertThat(ended && process.exitValue() == 0)
                    .as("%s succeeds:%n%s", command, output)
                    .isTrue();
            return output;
        } finally {
            process.destroyForcibly();
        }
    }

    static List<Object> java(String heap, String classpath, String main, Object... arguments) {
        List<Object> command = new ArrayList<>(List.of(tool("java"), "-Xmx" + heap, "-cp", classpath, main));
        command.addAll(List.of(arguments));
        return command;
    }

    static Path tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name);
    }

    static String classpath(Collection<Path> entries) {
        return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    static String ownClasspath() {
        return System.getProperty("surefire.test.class.path", System.getProperty("java.class.path"));
    }
}
