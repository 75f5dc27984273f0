package io.github.propwise.internal.goal.diff.edit;

import io.github.propwise.internal.base.member.MemberKey;
import io.github.propwise.internal.read.bytecode.Bytecode;
import io.github.propwise.internal.worker.diff.OldCondition;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The outcomes of the old version's conditions without which the inputs have not tried a hunk.
 *
 * @param old the class that had the old code; null where there was none
 * @param fewerInClass false where conditions may only have moved to another method, and are run there
 */
record HunkConditions(@Nullable ClassNode old, boolean fewerInClass) {
    List<OldCondition> of(MemberKey member, Hunk hunk) {
        List<Instruction> tests = tests(hunk.before());
        Stream<Outcome> needed =
                fewerInClass && tests.size() > tests(hunk.after()).size()
                        ? tests.stream().flatMap(it -> Stream.of(new Outcome(it, false), new Outcome(it, true)))
                        : guard(hunk);
        return needed.filter(it -> !confirmsAHash(it.test, hunk) && !isShortcut(it.test, member))
                .map(this::located)
                .toList();
    }

    private record Outcome(Instruction test, boolean jumps) {}

    /** The outcome that leads to the first differing instruction, as in one arm of {@code a ? b : c}. */
    private static Stream<Outcome> guard(Hunk hunk) {
        List<Instruction> before = hunk.before();
        int same = 0;
        while (same < Math.min(before.size(), hunk.after().size())
                && before.get(same).readsLike(hunk.after().get(same))) {
            same++;
        }
        List<Instruction> earlier = tests(before.subList(0, same));
        if (earlier.isEmpty() || same == before.size()) {
            return Stream.empty();
        }
        Instruction test = earlier.get(earlier.size() - 1);
        return Stream.of(new Outcome(
                test, before.subList(before.indexOf(test), same).stream().anyMatch(HunkConditions::leaves)));
    }

    /** A switch on a text jumps by its hash code and then compares it, which fails only for a collision. */
    private static boolean confirmsAHash(Instruction test, Hunk hunk) {
        return follows(test, "equals")
                && hunk.before().stream()
                        .anyMatch(it -> it.line() == test.line() && it.isSwitch() && follows(it, "hashCode"));
    }

    private static boolean follows(Instruction instruction, String stringMethod) {
        return Bytecode.previous(instruction.node(), it -> false) instanceof MethodInsnNode call
                && call.owner.equals("java/lang/String")
                && call.name.equals(stringMethod);
    }

    /** Whether it is the {@code this == other} of an {@code equals}. Two inputs are never one object. */
    private static boolean isShortcut(Instruction test, MemberKey member) {
        return member.name().equals("equals")
                && (Bytecode.is(test.node(), Opcodes.IF_ACMPEQ) || Bytecode.is(test.node(), Opcodes.IF_ACMPNE))
                && test.node().getPrevious() instanceof VarInsnNode second
                && second.getPrevious() instanceof VarInsnNode first
                && first.var + second.var == 1;
    }

    private static boolean leaves(Instruction instruction) {
        int opcode = instruction.node().getOpcode();
        return opcode == Opcodes.GOTO
                || opcode == Opcodes.ATHROW
                || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN);
    }

    private static List<Instruction> tests(List<Instruction> code) {
        return code.stream().filter(Instruction::isTest).toList();
    }

    /** Counts the line's conditions in the whole class, as a line may be compiled to several places. */
    private OldCondition located(Outcome outcome) {
        ClassNode owner = Objects.requireNonNull(old);
        int number = 0;
        for (MethodNode method : owner.methods) {
            int line = 0;
            for (AbstractInsnNode node : method.instructions) {
                if (node.equals(outcome.test.node())) {
                    return new OldCondition(owner.name.replace('/', '.'), line, number, outcome.jumps);
                }
                line = node instanceof LineNumberNode next ? next.line : line;
                number += line == outcome.test.line() && Instruction.isTest(node) ? 1 : 0;
            }
        }
        throw new IllegalStateException("line " + outcome.test.line() + " is not in " + owner.name);
    }
}
