package io.github.propwise.internal.input.value;

import io.github.propwise.internal.input.Safety;
import io.github.propwise.internal.law.Operation;
import io.github.propwise.internal.program.FieldInfo;
import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.Program;
import io.github.propwise.internal.program.TypeInfo;
import io.github.propwise.internal.purity.Purities;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;

/** Lists the constructors, factories and setters that are safe to build values with. */
public final class Factories {
    static final int MAX_PARTS = 8;

    private final Program program;
    private final Purities purities;
    private final boolean runUnknown;
    private final List<MethodInfo> supplied;

    public Factories(Program program, Purities purities, List<String> generators, boolean runUnknown) {
        this.program = program;
        this.purities = purities;
        this.runUnknown = runUnknown;
        this.supplied = generators.stream()
                .filter(it -> !it.isBlank())
                .map(it -> SuppliedGenerators.find(program, it.strip()))
                .toList();
    }

    /** The user's own generators for the type. */
    List<MethodInfo> supplied(JavaType type) {
        return supplied.stream()
                .filter(method -> method.returnType().is(type.erasure()))
                .toList();
    }

    boolean isSafe(MethodInfo method) {
        return Safety.objection(purities.of(method), runUnknown) == null
                && method.parameters().size() <= MAX_PARTS;
    }

    /** Its constructors and static factories, simplest first; those that are not public only when none is. */
    List<MethodInfo> makers(TypeInfo type, String home) {
        boolean constructible = !type.isAbstract() && (type.outer() == null || Modifier.isStatic(type.access()));
        List<MethodInfo> all = type.methods().stream()
                .filter(it -> it.isConstructor() ? constructible : it.isStatic() && makes(it, type))
                .filter(it -> program.isAccessible(it, home))
                .toList();
        // A constructor that is not public may leave the class's invariants to its callers.
        boolean open = Modifier.isPublic(type.access())
                && (all.stream().anyMatch(MethodInfo::isPublic)
                        || type.fields().stream().anyMatch(it -> isConstant(it, type)));
        return all.stream()
                .filter(it -> (it.isPublic() || !open) && !Modifier.isProtected(it.access()) && isSafe(it))
                .sorted(Comparator.comparing(MethodInfo::isDeprecated)
                        .thenComparingInt(it -> it.parameters().size()))
                .toList();
    }

    private boolean makes(MethodInfo method, TypeInfo type) {
        return method.returnType() instanceof JavaType.Declared made
                && made.name().equals(type.name())
                && method.parameterTypes().stream()
                        .noneMatch(it -> it.is(JavaType.OBJECT.name()) && it instanceof JavaType.Declared);
    }

    static boolean isConstant(FieldInfo field, TypeInfo type) {
        int flags = Opcodes.ACC_STATIC | Opcodes.ACC_FINAL | Opcodes.ACC_PUBLIC;
        return (field.access() & flags) == flags && field.type().is(type.name());
    }

    /** The methods with one parameter that change an object, and give it back or nothing as {@code fluent} says. */
    List<MethodInfo> setters(TypeInfo type, String home, boolean fluent) {
        Set<String> names = new HashSet<>();
        return program.members(type).stream()
                .filter(it -> !it.isStatic()
                        && !it.isConstructor()
                        && it.parameters().size() == 1
                        && !it.owner().startsWith("java."))
                .filter(it -> program.isAccessible(it, home)
                        && (it.isPublic() || !Modifier.isPublic(type.access()))
                        && it.exceptions().isEmpty())
                .filter(it -> fluent
                        ? Operation.of(program, type, it).result().is(type.name())
                        : it.name().matches("set\\p{Lu}.*") && it.returnType() == JavaType.Primitive.VOID)
                .filter(it -> it.typeParameters().isEmpty() && isSafe(it) && names.add(it.name()))
                .toList();
    }

    /** The method of a builder that gives the finished object. */
    Optional<MethodInfo> finisher(TypeInfo builder, TypeInfo type, String home) {
        return builder.methods().stream()
                .filter(it -> !it.isStatic()
                        && it.parameters().isEmpty()
                        && it.returnType().is(type.name()))
                .filter(it -> program.isAccessible(it, home) && isSafe(it))
                .findFirst();
    }

    /** The static method or the constructor that starts a builder of the type. */
    Optional<MethodInfo> starter(TypeInfo type, String home) {
        TypeInfo nested = program.type(type.name() + "$Builder");
        return Stream.concat(
                        type.methods().stream()
                                .filter(it -> it.isStatic() && it.name().matches("builder|newBuilder")),
                        nested == null || nested.isAbstract()
                                ? Stream.empty()
                                : nested.methods().stream().filter(MethodInfo::isConstructor))
                .filter(it -> it.parameters().isEmpty()
                        && it.typeParameters().isEmpty()
                        && program.isAccessible(it, home)
                        && isSafe(it))
                .findFirst();
    }
}
