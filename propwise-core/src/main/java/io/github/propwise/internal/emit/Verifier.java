package io.github.propwise.internal.emit;

import io.github.propwise.PropWiseException;
import io.github.propwise.internal.jvm.Javac;
import io.github.propwise.internal.jvm.Jdk;
import io.github.propwise.internal.jvm.Scratch;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.program.Program;
import io.github.propwise.internal.project.Workers;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Compiles and runs new tests in a scratch folder, since a test library draws other inputs than the probe did. */
final class Verifier implements AutoCloseable {
    private static final Duration LIMIT = Duration.ofHours(1);
    private static final int MAX_JVMS = 4;

    private final Program program;
    private final TestSettings settings;
    private final Scratch scratch;
    private final Jdk jdk;
    private final Path classes;
    private final List<Path> classpath;

    Verifier(Program program, TestSettings settings) {
        this.program = program;
        this.settings = settings;
        this.scratch = Scratch.open(program.project(), "trial");
        this.jdk = Jdk.of(program.project());
        this.classes = scratch.root().resolve("classes");
        List<Path> first = new ArrayList<>(List.of(classes));
        first.addAll(scratch.libraries(
                "junit-jupiter-api",
                "junit-platform-commons",
                "junit-platform-engine",
                "junit-platform-launcher",
                "opentest4j",
                "apiguardian-api"));
        first.addAll(
                settings.library() == TestLibrary.JQWIK
                        ? scratch.libraries("jqwik-api", "jqwik-engine")
                        : scratch.libraries("quicktheories", "junit-jupiter-engine"));
        this.classpath = Scratch.classpath(program.project(), first);
    }

    /** The compiler's message for each property that does not compile. When there are none, the classes are built. */
    Map<Law, String> compile(List<TestClass> tests) {
        Map<Path, TestClass> files = new LinkedHashMap<>();
        tests.forEach(test -> files.put(
                Scratch.write(
                        test.file(scratch.root().resolve("src")),
                        test.source(program, settings, Set.of()),
                        StandardCharsets.UTF_8),
                test));
        int release = Math.max(
                8, Math.min(program.project().release(), Runtime.version().feature()));
        List<String> options =
                release < Runtime.version().feature() ? List.of("--release", String.valueOf(release)) : List.of();
        IdentityHashMap<Law, String> errors = new IdentityHashMap<>();
        for (Javac.Problem problem : jdk.compile(files.keySet(), classpath, classes, options)) {
            TestClass test = Objects.requireNonNull(files.get(problem.file()), problem.message());
            Optional<TestFileText> text = TestFileText.parse(
                    Scratch.read(Objects.requireNonNull(problem.file())),
                    test.name().simpleName());
            Set<String> faulty = text.flatMap(
                            it -> it.methodAt(problem.line()).map(name -> usersOf(name, it.methods())))
                    .orElse(Set.of());
            List<Property> culprits = test.properties().stream()
                    .filter(it -> faulty.contains(it.name()) || faulty.contains(it.name() + "OnItsCounterexample"))
                    .toList();
            (culprits.isEmpty() ? test.properties() : culprits)
                    .forEach(it -> errors.putIfAbsent(it.plan().law(), problem.message()));
        }
        return errors;
    }

    /** A method, and all that name it, directly or not. */
    private static Set<String> usersOf(String method, Map<String, String> sources) {
        List<String> users = new ArrayList<>(List.of(method));
        for (int i = 0; i < users.size(); i++) {
            Pattern use = Pattern.compile("(?<![\\w.])" + Pattern.quote(users.get(i)) + "(?:\\(\\)|\")");
            sources.forEach((name, source) -> {
                if (!users.contains(name) && use.matcher(source).find()) {
                    users.add(name);
                }
            });
        }
        return Set.copyOf(users);
    }

    /** The tests that passed, and for each that the guard stopped, the reason. The others failed. */
    record Tried(Set<String> passed, Map<String, String> refused) {
        Tried() {
            this(new HashSet<>(), new HashMap<>());
        }
    }

    /** Takes and gives tests as {@code class#method}. */
    Tried run(List<String> tests) {
        int jvms = Math.min(Math.min(MAX_JVMS, Runtime.getRuntime().availableProcessors()), tests.size() / 50 + 1);
        try (Workers threads = new Workers(jvms)) {
            List<Future<Tried>> shares = IntStream.range(0, jvms)
                    .mapToObj(jvm -> threads.start(() -> run(
                            IntStream.range(0, tests.size())
                                    .filter(i -> i % jvms == jvm)
                                    .mapToObj(tests::get)
                                    .toList(),
                            scratch.root().resolve("jvm" + jvm))))
                    .toList();
            Tried all = new Tried();
            for (Future<Tried> share : shares) {
                Tried tried = Workers.await(share);
                all.passed().addAll(tried.passed());
                all.refused().putAll(tried.refused());
            }
            return all;
        }
    }

    /** A test that hangs or is refused ends its JVM, and the rest run in another. */
    private Tried run(List<String> tests, Path folder) throws IOException {
        Set<String> rest = new LinkedHashSet<>(tests);
        Tried tried = new Tried();
        for (int before = -1; !rest.isEmpty() && rest.size() != before; ) {
            before = rest.size();
            Files.write(Scratch.folder(folder).resolve(TrialRun.TESTS), rest);
            jdk.run(classpath, "512m", List.of("io.github.propwise.internal.emit.TrialRun"), folder, LIMIT);
            if (!Files.exists(folder.resolve(TrialRun.NOTES))) {
                throw new PropWiseException(
                        "The new tests could not be tried: " + Jdk.log(folder).strip());
            }
            for (String note : Files.readAllLines(folder.resolve(TrialRun.NOTES))) {
                String[] parts = note.split(" ", 3);
                String test = parts[1];
                rest.remove(test);
                if (note.startsWith(TrialRun.PASSED)) {
                    tried.passed().add(test);
                } else if (note.startsWith(TrialRun.REFUSED)) {
                    tried.refused().put(test, parts[2]);
                }
            }
        }
        return tried;
    }

    @Override
    public void close() {
        scratch.close();
    }
}
