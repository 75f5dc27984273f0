package io.github.propwise.internal.emit;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import io.github.propwise.internal.input.Plan;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.probe.Outcome;
import io.github.propwise.internal.program.Declaration;
import io.github.propwise.internal.program.Program;
import io.github.propwise.internal.program.TypeInfo;
import io.github.propwise.internal.project.Project;
import io.github.propwise.model.Finding;
import io.github.propwise.model.LawReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Writes property tests into the project's test sources. */
public final class TestGenerator {
    private static final String FAILS =
            "It held in the probe, but fails on an input that the test library draws. Enable it to see which.";

    private final Program program;
    private final Project project;
    private final TestSettings settings;
    private final Consumer<String> progress;
    private final TestFolder folder;

    public TestGenerator(Program program, TestSettings settings, Consumer<String> progress) {
        this.program = program;
        this.project = program.project();
        this.settings = settings;
        this.progress = progress;
        this.folder = new TestFolder(program, settings);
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
        for (Outcome outcome : outcomes) {
            if (outcome instanceof Outcome.NotRun skipped
                    && skipped.obstacle() == LawReport.Obstacle.DOES_NOT_COMPILE) {
                Law law = skipped.plan().law();
                findings.add(warning(law, "not-written", law.name() + " was not written, as " + skipped.reason()));
            }
        }
        List<TestClass> tests = verified(outcomes, findings);
        List<Path> files = new ArrayList<>();
        List<Property> written = new ArrayList<>();
        for (TestClass test : tests) {
            Optional<Path> file = folder.write(test);
            if (file.isPresent()) {
                files.add(file.get());
                written.addAll(test.properties());
            } else {
                findings.add(
                        project.warning(
                                project.relative(folder.file(test)),
                                1,
                                "not-written",
                                "Left as it is, since it does not parse as a class of that name."
                                        + " Mend it or, if it is an enum, a record, an interface or an annotation, rename it."));
            }
        }
        if (!files.isEmpty()) {
            settings.library()
                    .dependencies(project)
                    .advice()
                    .ifPresent(advice -> findings.add(project.warning("", 0, "missing-dependency", advice)));
        }
        return new Generated(
                files,
                written.size(),
                (int) written.stream().filter(it -> it.disabled() != null).count(),
                findings);
    }

    /** The new properties, once those that do not compile or are refused are left out, and those that fail disabled. */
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
            Verifier.Tried tried = verifier.run(names);
            List<TestClass> kept = new ArrayList<>();
            for (TestClass test : tests) {
                List<Property> properties = new ArrayList<>();
                for (Property property : test.properties()) {
                    String refusal = tried.refused().get(id(test, property));
                    if (refusal == null) {
                        boolean fails = runs.test(property) && !tried.passed().contains(id(test, property));
                        properties.add(fails ? property.disable(FAILS) : property);
                    } else {
                        Law law = property.plan().law();
                        findings.add(warning(law, "not-written", law.name() + " was not written, as " + refusal));
                    }
                }
                kept.add(test.with(properties));
            }
            kept.removeIf(test -> test.properties().isEmpty());
            return kept;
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
        bySubject.forEach((subject, properties) -> tests.add(folder.missing(subject, properties)));
        tests.removeIf(test -> test.properties().isEmpty());
        return tests;
    }

    private Finding warning(Law law, String rule, String message) {
        Declaration place = law.methods().get(0).declaration();
        return project.warning(place == null ? "" : place.file(), place == null ? 0 : place.line(), rule, message);
    }
}
