package io.github.propwise.internal.jvm;

import io.github.propwise.PropWiseException;
import io.github.propwise.internal.project.Project;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The JDK that compiles and runs the user's code in other processes: the project's, if that is the newer one. */
public record Jdk(Path home) {
    private static final Pattern VERSION = Pattern.compile("JAVA_VERSION=\"(\\d+)");
    private static final Pattern ERROR = Pattern.compile("(?m)^(.+\\.java):(\\d+): error: (.*)$");
    private static final List<String> QUICK =
            List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData");
    private static final Charset NATIVE = Charset.forName(System.getProperty("native.encoding"));
    private static final Duration COMPILE_LIMIT = Duration.ofMinutes(15);

    public static Jdk of(Project project) {
        Path release = project.jdk().resolve("release");
        Matcher version = VERSION.matcher(Files.exists(release) ? Scratch.read(release) : "");
        boolean newer = version.find()
                && Integer.parseInt(version.group(1)) > Runtime.version().feature();
        return new Jdk(newer ? project.jdk() : Path.of(System.getProperty("java.home")));
    }

    /** Compiles UTF-8 sources, and returns the errors. */
    public List<Javac.Problem> compile(
            Collection<Path> files, List<Path> classpath, Path output, List<String> options) {
        List<String> arguments = new ArrayList<>(List.of(
                "-proc:none",
                "-nowarn",
                "-implicit:none",
                "-encoding",
                "UTF-8",
                "-Xmaxerrs",
                "100000",
                "-XDshould-stop.ifError=FLOW",
                "-XDstringConcat=inline"));
        arguments.addAll(List.of(
                "-d", Scratch.folder(output).toString(), "-sourcepath", output.toString(), "-cp", join(classpath)));
        arguments.addAll(options);
        files.forEach(file -> arguments.add(file.toString()));
        List<String> flags = Stream.concat(QUICK.stream(), Stream.of("-Duser.language=en", "-Xss16m"))
                .map(flag -> "-J" + flag)
                .toList();
        boolean passed = start("javac", flags, arguments, output, COMPILE_LIMIT);
        String log = log(output);
        List<Javac.Problem> problems = ERROR.matcher(log)
                .results()
                .map(it -> new Javac.Problem(Path.of(it.group(1)), Integer.parseInt(it.group(2)), it.group(3)))
                .toList();
        if (!passed && problems.isEmpty()) {
            throw new PropWiseException("The compiler in " + home + " failed: " + log.strip());
        }
        return problems;
    }

    /** Runs a main class in a scratch folder, with a fixed locale and time zone. False when it fails or runs over. */
    public boolean run(List<Path> classpath, String heap, List<String> mainAndArguments, Path folder, Duration limit) {
        List<String> arguments = new ArrayList<>(QUICK);
        arguments.addAll(List.of(
                "-Xmx" + heap,
                "-XX:-OmitStackTraceInFastThrow",
                "-Duser.language=en",
                "-Duser.country=US",
                "-Duser.timezone=UTC",
                "-Dfile.encoding=UTF-8",
                "-Djava.awt.headless=true"));
        arguments.addAll(List.of("-Djava.io.tmpdir=" + folder, "-cp", join(classpath)));
        arguments.addAll(mainAndArguments);
        return start("java", List.of(), arguments, folder, limit);
    }

    /** What the last process in the folder printed. */
    public static String log(Path folder) {
        return Scratch.read(folder.resolve("output.log"), NATIVE);
    }

    private boolean start(String tool, List<String> flags, List<String> arguments, Path folder, Duration limit) {
        List<String> command =
                new ArrayList<>(List.of(home.resolve("bin").resolve(tool).toString()));
        command.addAll(flags);
        command.add("@arguments.txt");
        try {
            // A classpath can be longer than a command line.
            Files.write(
                    Scratch.folder(folder).resolve("arguments.txt"),
                    arguments.stream().map(Jdk::quoted).toList(),
                    NATIVE);
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve("output.log").toFile())
                    .start();
            return await(process, limit);
        } catch (IOException e) {
            throw new PropWiseException(
                    "Cannot start " + command.get(0) + ": " + e.getMessage() + ". PropWise needs a full JDK.", e);
        }
    }

    private static boolean await(Process process, Duration limit) {
        Thread killer = new Thread(process::destroyForcibly);
        Runtime.getRuntime().addShutdownHook(killer);
        try {
            boolean ended = process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
            Runtime.getRuntime().removeShutdownHook(killer);
            return ended && process.exitValue() == 0;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PropWiseException("The run was interrupted.", e);
        } finally {
            process.destroyForcibly();
        }
    }

    private static String quoted(String argument) {
        return '"' + argument.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    private static String join(List<Path> classpath) {
        return classpath.stream().map(Path::toString).distinct().collect(Collectors.joining(File.pathSeparator));
    }
}
