package io.github.propwise.internal.goal.probe.entry;

import io.github.propwise.internal.base.member.MemberKey;
import io.github.propwise.internal.read.bytecode.Bytecode;
import io.github.propwise.internal.read.bytecode.Reference;
import io.github.propwise.internal.read.program.MethodInfo;
import io.github.propwise.internal.read.program.Program;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Tells whether the module's own callers of a method count on an exception. */
public record Handlers(Program program) {
    /** Whether the module calls the method, and catches the exception around each of those calls. */
    public boolean alwaysCatch(MethodInfo method, String exception) {
        List<MemberKey> callers = CallerChains.callers(program.classFiles(), method.key());
        return !callers.isEmpty()
                && callers.stream()
                        .map(it -> Objects.requireNonNull(program.classFiles().code(it)))
                        .allMatch(code -> Bytecode.of(code)
                                .filter(at -> calls(at, method))
                                .allMatch(at -> catches(code, at, exception)));
    }

    private boolean calls(AbstractInsnNode at, MethodInfo method) {
        return Reference.of(at).stream()
                .anyMatch(it -> CallerChains.leadsTo(program.classFiles().index(), it, method.key()));
    }

    /** A handler of any {@code Throwable} is mostly that of a try-with-resources, which throws it again. */
    private boolean catches(MethodNode code, AbstractInsnNode call, String exception) {
        int at = code.instructions.indexOf(call);
        return code.tryCatchBlocks.stream()
                .filter(it -> it.type != null && !it.type.equals("java/lang/Throwable"))
                .anyMatch(it -> code.instructions.indexOf(it.start) <= at
                        && at < code.instructions.indexOf(it.end)
                        && program.isSubtype(exception, it.type.replace('/', '.')));
    }
}
