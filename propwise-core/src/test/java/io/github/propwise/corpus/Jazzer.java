package io.github.propwise.corpus;

import io.github.propwise.Fixture;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs Jazzer on a parser, with the target that a user would write. */
final class Jazzer {
    private static final String TARGET = """
            public class Target {
                static final java.lang.management.ThreadMXBean THREADS = java.lang.management.ManagementFactory.getThreadMXBean();
                static long start, runs;

                public static void fuzzerTestOneInput(byte[] data) {
                    if (++runs <= 256) start = THREADS.getCurrentThreadCpuTime();
                    if (runs %% 256 == 0 && THREADS.getCurrentThreadCpuTime() - start > %dL) Runtime.getRuntime().halt(0);
                    try {
                        %s;
                    } catch (Exception | StackOverflowError refused) {
                    }
                }
            }
            """;

    private Jazzer() {}

    /**
     * The inputs that it has kept after so much CPU time on the target's thread. Its first 256 runs, in which it
     * instruments the classes, are free.
     */
    static List<String> inputs(Parser parser, double seconds, Path folder) throws Exception {
        List<Path> jars = new ArrayList<>(List.of(folder));
        jars.addAll(parser.library().jars());
        jars.addAll(Library.of("com.code-intelligence:jazzer:0.30.0").jars());
        String call = parser.call("new String(data, java.nio.charset.StandardCharsets.UTF_8)");
        Path source = Fixture.write(folder.resolve("Target.java"), TARGET.formatted((long) (seconds * 1e9), call));
        Commands.run(folder, List.of(Commands.tool("javac"), "-proc:none", "-cp", Commands.classpath(jars), source));
        Path corpus = Files.createDirectories(folder.resolve("corpus"));
        String[] names = parser.owner().split("\\.", -1);
        Commands.run(
                folder,
                Commands.java(
                        "1g",
                        Commands.classpath(jars),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=Target",
                        "--instrumentation_includes=" + names[0] + "." + names[1] + ".**",
                        "--keep_going=0",
                        "-seed=42",
                        "-verbosity=0",
                        "-error_exitcode=0",
                        corpus));
        List<String> inputs = new ArrayList<>();
        try (Stream<Path> files = Files.list(corpus)) {
            for (Path file : files.toList()) {
                inputs.add(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
            }
        }
        return inputs;
    }
}
