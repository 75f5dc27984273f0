package io.github.propwise.internal.infer.input.constraint;

import io.github.propwise.internal.infer.law.Input;
import io.github.propwise.internal.read.program.JavaType;
import io.github.propwise.internal.read.program.Program;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.TypeInsnNode;

/** Reads the classes that a method expects for a parameter of type {@code Object}. */
public record ExpectedClasses(Program program) {
    /** {@code only} tells a parameter that is cast without a test, so that any other value is the caller's fault. */
    public record Expectation(List<JavaType> classes, boolean only) {}

    public Expectation of(List<Input.Use> uses) {
        List<TypeInsnNode> checks = uses.stream()
                .flatMap(use -> program.uses(use.method(), use.parameter()).stream())
                .flatMap(List::stream)
                .flatMap(load -> load.getNext() instanceof TypeInsnNode check
                                && (check.getOpcode() == Opcodes.CHECKCAST || check.getOpcode() == Opcodes.INSTANCEOF)
                                && !check.desc.startsWith("[")
                        ? Stream.of(check)
                        : Stream.empty())
                .toList();
        // An equals expects its own class even where no instruction names it, as in a record.
        List<String> compared = uses.stream()
                .filter(it ->
                        it.method().name().equals("equals") && !it.method().isStatic())
                .map(it -> it.method().owner())
                .toList();
        return new Expectation(
                Stream.concat(checks.stream().map(it -> it.desc.replace('/', '.')), compared.stream())
                        .filter(it -> !it.equals(JavaType.OBJECT.name()))
                        .<JavaType>map(JavaType::declared)
                        .distinct()
                        .toList(),
                !checks.isEmpty()
                        && checks.stream().allMatch(it -> it.getOpcode() == Opcodes.CHECKCAST)
                        && compared.isEmpty());
    }
}
