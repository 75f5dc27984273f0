package io.github.propwise.internal.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import io.github.propwise.internal.program.Program;
import io.github.propwise.internal.program.TypeInfo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The test class for one subject. */
record TestClass(TypeInfo subject, ClassName name, List<Property> properties) {
    TestClass with(List<Property> others) {
        return new TestClass(subject, name, others);
    }

    Path file(Path root) {
        return root.resolve(name().canonicalName().replace('.', '/') + ".java");
    }

    /** {@code taken} are the names that its generators must leave alone. */
    String source(Program program, TestSettings settings, Set<String> taken) {
        Backend backend = settings.backend();
        Providers providers = new Providers(
                backend,
                Stream.concat(taken.stream(), Stream.of("theory", "valid", "tuples"))
                        .collect(Collectors.toSet()));
        PropertyWriter writer = new PropertyWriter(program, backend, providers);
        List<MethodSpec> methods = new ArrayList<>();
        properties.forEach(property -> methods.addAll(writer.write(property)));
        methods.addAll(providers.methods());
        TypeSpec.Builder type = TypeSpec.classBuilder(name())
                .addAnnotation(AnnotationSpec.builder(ClassName.get(backend.annotations(), "Tag"))
                        .addMember("value", "$S", "propwise")
                        .build())
                .addMethods(methods);
        String text = methods.toString();
        backend.configure(type, name());
        backend.helpers(type, text);
        return text(subject.packageName(), type.build(), text);
    }

    static String text(String home, TypeSpec type, String methods) {
        JavaFile.Builder file = JavaFile.builder(home, type).indent("    ").skipJavaLangImports(true);
        Stream.of("assertEquals", "assertArrayEquals", "assertTrue", "assertDoesNotThrow")
                .filter(it -> methods.contains(it + "("))
                .forEach(it -> file.addStaticImport(PropertyWriter.ASSERTIONS, it));
        return file.build()
                .toString()
                .replaceAll("@(Property|AddLifecycleHook)\\(\\s+(.*)\\s+\\)", "@$1($2)")
                .replaceAll("(?m)^(.*\\)) throws\\n( +)", "$1\n$2throws ");
    }
}
