package io.github.propwise.internal.input.value;

import io.github.propwise.PropWiseException;
import io.github.propwise.internal.bytecode.ClassFiles;
import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.LoadedProgram;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.Program;
import io.github.propwise.internal.program.SourceScan;
import io.github.propwise.internal.program.TypeInfo;
import io.github.propwise.internal.project.ClassFilter;
import io.github.propwise.internal.project.Project;
import io.github.propwise.internal.source.SourceReader;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the methods that the {@code generators} parameter names, in the module's main or test classes. */
final class SuppliedGenerators {
    private SuppliedGenerators() {}

    static MethodInfo find(Program program, String name) {
        String[] parts = name.split("#", -1);
        MethodInfo found = parts.length == 2 ? in(program, parts) : null;
        if (found == null && parts.length == 2) {
            Project project = program.project();
            try (ClassFiles tests = new ClassFiles(project.testClasses(), List.of(), project.jdk())) {
                found = in(
                        LoadedProgram.load(
                                        project,
                                        new SourceScan(Map.of(), 0),
                                        ClassFilter.ALL,
                                        tests,
                                        new SourceReader(project.encoding()),
                                        () -> {})
                                .program(),
                        parts);
            }
        }
        if (found == null) {
            throw new PropWiseException(
                    "generators takes class#method of a public static method in the compiled main or test"
                            + " classes, such as com.acme.Samples#iban, but there is no '" + name + "'.");
        }
        return found;
    }

    private static @Nullable MethodInfo in(Program program, String[] name) {
        TypeInfo type = program.type(name[0]);
        return type == null
                ? null
                : type.methods().stream()
                        .filter(it -> it.name().equals(name[1])
                                && it.isStatic()
                                && it.isPublic()
                                && it.returnType() != JavaType.Primitive.VOID)
                        .findFirst()
                        .orElse(null);
    }
}
