package io.github.propwise.internal.input.constraint;

import io.github.propwise.internal.law.Input;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Tells where null can stand in for what cannot be built: a framework's context, or a service's repository. */
public record UnreadParameters(Program program) {

    /** Whether the input only goes to parameters that their methods never read. */
    public boolean isIgnored(Input input) {
        return !input.uses().isEmpty()
                && input.uses().stream()
                        .allMatch(use -> use.parameter() != Input.Use.RECEIVER
                                && (use.method().isStatic()
                                        || program.subtypes(use.method().owner())
                                                .isEmpty())
                                && loads(use.method(), use.parameter())
                                        .filter(List::isEmpty)
                                        .isPresent());
    }

    /** Whether a constructor only stores a parameter, in fields that none of the methods reads. */
    public boolean isOnlyStored(MethodInfo constructor, int parameter, List<MethodInfo> methods) {
        Set<String> read = fieldsRead(methods);
        return loads(constructor, parameter)
                .filter(loads -> loads.stream()
                        .allMatch(load -> load.getNext() instanceof FieldInsnNode store
                                && store.getOpcode() == Opcodes.PUTFIELD
                                && !read.contains(store.name)))
                .isPresent();
    }

    /** Empty when the code does not tell. */
    private Optional<List<AbstractInsnNode>> loads(MethodInfo method, int parameter) {
        MethodNode code = program.code(method);
        if (code == null
                || code.instructions.size() == 0
                || Type.getArgumentCount(code.desc) != method.parameters().size()) {
            return Optional.empty();
        }
        int local = (method.isStatic() ? 0 : 1)
                + Stream.of(Type.getArgumentTypes(code.desc))
                        .limit(parameter)
                        .mapToInt(Type::getSize)
                        .sum();
        return Optional.of(Stream.of(code.instructions.toArray())
                .filter(it -> it instanceof VarInsnNode load && load.var == local)
                .toList());
    }

    /** The names of the fields that the methods read, with what they call in their own classes. */
    private Set<String> fieldsRead(List<MethodInfo> methods) {
        Set<String> owners =
                methods.stream().map(it -> it.owner().replace('.', '/')).collect(Collectors.toSet());
        Set<String> fields = new HashSet<>();
        List<MethodNode> reached = new ArrayList<>();
        methods.forEach(method -> Optional.ofNullable(program.code(method)).ifPresent(reached::add));
        for (int i = 0; i < reached.size(); i++) {
            for (AbstractInsnNode at : reached.get(i).instructions) {
                if (at instanceof FieldInsnNode field) {
                    fields.add(field.name);
                }
                callees(at)
                        .filter(callee -> owners.contains(callee.getOwner()))
                        .flatMap(callee -> Stream.ofNullable(
                                program.classFiles().code(callee.getOwner(), callee.getName(), callee.getDesc())))
                        .filter(callee -> !reached.contains(callee))
                        .forEach(reached::add);
            }
        }
        return fields;
    }

    private static Stream<Handle> callees(AbstractInsnNode at) {
        if (at instanceof InvokeDynamicInsnNode lambda) {
            return Stream.of(lambda.bsmArgs).filter(Handle.class::isInstance).map(Handle.class::cast);
        }
        return at instanceof MethodInsnNode call
                ? Stream.of(new Handle(Opcodes.H_INVOKEVIRTUAL, call.owner, call.name, call.desc, call.itf))
                : Stream.empty();
    }
}
