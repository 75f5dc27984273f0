package io.github.propwise.internal.emit;

import com.palantir.javapoet.ClassName;
import io.github.propwise.PropWiseException;
import io.github.propwise.internal.law.Literal;
import io.github.propwise.internal.program.Declaration;
import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.Program;
import io.github.propwise.internal.program.TypeInfo;
import io.github.propwise.internal.project.AtomicFile;
import io.github.propwise.internal.project.Project;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The project's test sources: where a class's tests belong, what is there already, and how new ones are added. */
record TestFolder(Program program, TestSettings settings) {

    /** The test class of a subject, with those of the properties that it does not have yet. */
    TestClass missing(TypeInfo subject, List<Property> properties) {
        TestClass all = new TestClass(subject, name(subject), properties);
        TestFileText old = existing(all).orElse(null);
        if (old == null) {
            return all;
        }
        Set<String> present = old.methods().keySet();
        TestFileText fresh = fresh(all, Set.of());
        return all.with(properties.stream()
                .filter(it -> !present.contains(it.name()) && !old.hasUnderAnyName(fresh, it.name()))
                .toList());
    }

    /** Empty when the file that is there is no class that can take the tests. */
    Optional<Path> write(TestClass test) {
        Path file = file(test);
        Optional<String> source =
                Files.exists(file) ? existing(test).map(old -> merged(old, test)) : Optional.of(source(test, Set.of()));
        return source.map(text -> AtomicFile.write(file, text, program.project().encoding()));
    }

    /** A folder of several modules has a root for each. */
    Path file(TestClass test) {
        Project project = program.project();
        Declaration declaration = test.subject().declaration();
        Path source = project.directory().resolve(declaration == null ? "" : declaration.file());
        return test.file(project.testSourceRoots().stream()
                .filter(root -> root.endsWith("src/test/java")
                        && source.startsWith(root.resolve("../../main/java").normalize()))
                .findFirst()
                .orElse(project.testSourceRoots().get(0)));
    }

    /** {@code Order.Line} gives way when there is an {@code OrderLine} too. */
    private ClassName name(TypeInfo subject) {
        ClassName own = JavaType.declared(subject.name()).className();
        String joined = subject.name().replace("$", "");
        boolean shared = subject.outer() != null
                && program.types().stream()
                        .anyMatch(it -> !it.equals(subject)
                                && it.name().replace("$", "").equals(joined));
        return ClassName.get(own.packageName(), String.join(shared ? "_" : "", own.simpleNames()) + "PropertyTest");
    }

    private Optional<TestFileText> existing(TestClass test) {
        Path file = file(test);
        return Files.exists(file)
                ? TestFileText.parse(
                        read(file, program.project().encoding()), test.name().simpleName())
                : Optional.empty();
    }

    /** Refuses bytes that are not of the encoding, since writing the text back would lose them. */
    static String read(Path file, Charset encoding) {
        try {
            return Files.readString(file, encoding);
        } catch (IOException e) {
            throw new PropWiseException(
                    "Cannot read " + file + " as " + encoding + " (" + e + "), so nothing was written.", e);
        }
    }

    /** A generator that the user has changed keeps its name, and the new properties get one of their own. */
    private String merged(TestFileText old, TestClass test) {
        Set<String> taken = new HashSet<>();
        TestFileText fresh;
        do {
            fresh = fresh(test, taken);
        } while (taken.addAll(old.namesUsedOtherwise(fresh)));
        return old.merge(fresh);
    }

    private TestFileText fresh(TestClass test, Set<String> taken) {
        return TestFileText.parse(source(test, taken), test.name().simpleName()).orElseThrow();
    }

    private String source(TestClass test, Set<String> taken) {
        String source = test.source(program, settings, taken);
        return program.project().encoding().newEncoder().canEncode(source) ? source : Literal.ascii(source);
    }
}
