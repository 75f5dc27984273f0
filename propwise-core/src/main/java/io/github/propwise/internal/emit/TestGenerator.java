package io.github.propwise.internal.emit;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import io.github.propwise.PropWiseException;
import io.github.propwise.internal.input.Plan;
import io.github.propwise.internal.jvm.Scratch;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.law.Literal;
import io.github.propwise.internal.probe.Outcome;
import io.github.propwise.internal.program.Declaration;
import io.github.propwise.internal.program.Program;
import io.github.propwise.internal.program.TypeInfo;
import io.github.propwise.internal.project.Project;
import io.github.propwise.model.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes property tests into the project's test sources. */
public final class TestGenerator {
    private static final String FAILS =
            "It held in the probe, but fails on an input that the test library draws. Enable it to see which.";

    private final Program program;
    private final Project project;
    private final TestSettings settings;
    private final Consumer<String> progress;

    public TestGenerator(Program program, TestSettings settings, Consumer<String> progress) {
        this.program = program;
        this.project = program.project();
        this.settings = settings;
        this.progress = progress;
    }

    /** The property as it stands when no input is refused, and then, each after a blank line, the methods that it uses. */
    public String snippet(Plan.Ready plan) {
        Backend backend = settings.backend();
        Providers providers = new Providers(backend, Set.of());
        MethodSpec method = new PropertyWriter(program, backend, providers)
                .write(new Property(plan, List.of(), null, null))
                .get(0);
        TypeSpec.Builder type =
                TypeSpec.classBuilder("Snippet").addMethod(method).addMethods(providers.methods());
        backend.helpers(type, method + providers.methods().toString());
        String file = TestClass.text(plan.law().subject().packageName(), type.build(), method.toString());
        return file.substring(file.indexOf("class Snippet {\n") + "class Snippet {\n".length(), file.lastIndexOf("\n}"))
                .stripIndent();
    }

    public Generated generate(List<Outcome> outcomes) {
        List<Finding> findings = new ArrayList<>();
        List<TestClass> tests = verified(outcomes, findings);
        List<Path> files = new ArrayList<>();
        List<Property> written = new ArrayList<>();
        for (TestClass test : tests) {
            Path file = test.file(project.testSourceRoots().get(0));
            String source = Files.exists(file)
                    ? merged(test, file, findings)
                    : encodable(test.source(program, settings, Set.of()));
            if (source != null) {
                files.add(Scratch.write(file, source, project.encoding()));
                written.addAll(test.properties());
            }
        }
        String missing = files.isEmpty() ? "" : settings.library().missingDependencies(project);
        if (!missing.isEmpty()) {
            findings.add(project.warning(
                    "",
                    0,
                    "missing-dependency",
                    "The tests need these dependencies in the POM, and maven-surefire-plugin 3."
                            + " If another release of JUnit is there already, import org.junit:junit-bom at that release."
                            + missing));
        }
        return new Generated(
                files,
                written.size(),
                (int) written.stream().filter(it -> it.disabled() != null).count(),
                findings);
    }

    /** The new properties, once those that do not compile are left out and those that fail are disabled. */
    private List<TestClass> verified(List<Outcome> outcomes, List<Finding> findings) {
        Set<Law> refused = Collections.newSetFromMap(new IdentityHashMap<>());
        List<TestClass> tests = missing(outcomes, refused);
        if (tests.isEmpty()) {
            return tests;
        }
        Set<Plan> unsafe = Collections.newSetFromMap(new IdentityHashMap<>());
        outcomes.stream().filter(Outcome.NotRun.class::isInstance).forEach(it -> unsafe.add(it.plan()));
        try (Verifier verifier = new Verifier(program, settings)) {
            for (Map<Law, String> errors = verifier.compile(tests);
                    !errors.isEmpty();
                    errors = tests.isEmpty() ? Map.of() : verifier.compile(tests)) {
                errors.forEach((law, message) -> findings.add(warning(
                        law, "not-written", law.name() + " was not written, as it does not compile: " + message)));
                refused.addAll(errors.keySet());
                tests = missing(outcomes, refused);
            }
            findings.sort(Comparator.comparing(Finding::file).thenComparing(Finding::message));
            Predicate<Property> runs = it -> it.disabled() == null && !unsafe.contains(it.plan());
            List<String> names = tests.stream()
                    .flatMap(test -> test.properties().stream().filter(runs).map(it -> id(test, it)))
                    .toList();
            if (names.size() > 100) {
                progress.accept("trying " + names.size() + " new properties");
            }
            Set<String> passing = verifier.passing(names);
            return tests.stream()
                    .map(test -> new TestClass(
                            test.subject(),
                            test.properties().stream()
                                    .map(it ->
                                            runs.test(it) && !passing.contains(id(test, it)) ? it.disable(FAILS) : it)
                                    .toList()))
                    .toList();
        }
    }

    private static String id(TestClass test, Property property) {
        return test.name().reflectionName() + "#" + property.name();
    }

    /** The chosen properties that no file has yet, by class. */
    private List<TestClass> missing(List<Outcome> outcomes, Set<Law> refused) {
        Map<TypeInfo, List<Property>> bySubject = Selection.of(outcomes, refused, settings.writeUnsafe()).stream()
                .collect(Collectors.groupingBy(
                        it -> it.plan().law().subject(), LinkedHashMap::new, Collectors.toList()));
        List<TestClass> tests = new ArrayList<>();
        bySubject.forEach((subject, properties) -> {
            TestClass all = new TestClass(subject, properties);
            Set<String> present = existing(all).map(it -> it.methods().keySet()).orElse(Set.of());
            tests.add(new TestClass(
                    subject,
                    properties.stream()
                            .filter(it -> !present.contains(it.name()))
                            .toList()));
        });
        tests.removeIf(test -> test.properties().isEmpty());
        return tests;
    }

    private Optional<TestFileText> existing(TestClass test) {
        Path file = test.file(project.testSourceRoots().get(0));
        try {
            return Files.exists(file)
                    ? TestFileText.parse(
                            Files.readString(file, project.encoding()),
                            test.name().simpleName())
                    : Optional.empty();
        } catch (IOException e) {
            throw new PropWiseException(
                    "Cannot read " + file + " as " + project.encoding() + " (" + e + "), so nothing was written.", e);
        }
    }

    private @Nullable String merged(TestClass test, Path file, List<Finding> findings) {
        TestFileText old = existing(test).orElse(null);
        if (old == null) {
            findings.add(project.warning(
                    project.relative(file),
                    1,
                    "not-written",
                    "Left as it is, since it does not parse as a class of that name."));
            return null;
        }
        // A generator that the user has changed keeps its name, and the new properties get one of their own.
        Map<String, String> present = old.methods();
        Set<String> taken = new HashSet<>();
        TestFileText fresh;
        do {
            fresh = TestFileText.parse(
                            encodable(test.source(program, settings, taken)),
                            test.name().simpleName())
                    .orElseThrow();
        } while (taken.addAll(fresh.methods().entrySet().stream()
                .filter(it -> present.containsKey(it.getKey())
                        && !squeezed(present.getOrDefault(it.getKey(), "")).equals(squeezed(it.getValue())))
                .map(Map.Entry::getKey)
                .toList()));
        Optional<String> clash = old.clash(fresh);
        clash.ifPresent(name -> findings.add(project.warning(
                project.relative(file),
                1,
                "not-written",
                "Left as it is, since it imports another class than " + name
                        + " under that name. Was it written for the other library?")));
        return clash.isPresent() ? null : old.merge(fresh);
    }

    private static String squeezed(String source) {
        return source.replaceAll("\\s", "");
    }

    private String encodable(String source) {
        return project.encoding().newEncoder().canEncode(source) ? source : Literal.ascii(source);
    }

    private Finding warning(Law law, String rule, String message) {
        Declaration place = law.methods().get(0).declaration();
        return project.warning(place == null ? "" : place.file(), place == null ? 0 : place.line(), rule, message);
    }
}
