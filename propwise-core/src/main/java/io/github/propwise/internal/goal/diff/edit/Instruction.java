package io.github.propwise.internal.goal.diff.edit;

import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.DCONST_0;
import static org.objectweb.asm.Opcodes.DCONST_1;
import static org.objectweb.asm.Opcodes.DREM;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ICONST_5;
import static org.objectweb.asm.Opcodes.ICONST_M1;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ICMPLE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LCONST_1;
import static org.objectweb.asm.Opcodes.SIPUSH;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * One instruction, free of what a compiler is at liberty to choose, such as its place in the constant pool.
 *
 * @param text the operation and its operands, but for the next three
 * @param slot the local variable; -1 for none
 * @param variable that variable's name, where the class file has it; else empty
 * @param flow how far it jumps, and which handlers guard it
 * @param line 0 when the class file has no line numbers
 */
record Instruction(AbstractInsnNode node, String text, int slot, String variable, String flow, int line) {
    private static final int NUMBER_TYPES = 4;

    /** Whether it jumps on a condition. */
    boolean isTest() {
        return isTest(node);
    }

    static boolean isTest(AbstractInsnNode node) {
        int opcode = node.getOpcode();
        return node instanceof JumpInsnNode && opcode != Opcodes.GOTO && opcode != Opcodes.JSR;
    }

    boolean isSwitch() {
        return node.getOpcode() == Opcodes.TABLESWITCH || node.getOpcode() == Opcodes.LOOKUPSWITCH;
    }

    boolean isSameAs(Instruction other) {
        return text.equals(other.text) && slot == other.slot && flow.equals(other.flow);
    }

    /** Whether it is the same in the source, though an edit elsewhere may have moved its variable or its target. */
    boolean readsLike(Instruction other) {
        return text.equals(other.text)
                && (slot == other.slot || (!variable.isEmpty() && variable.equals(other.variable)));
    }

    /** Whether it takes and leaves the same on the stack as the other, which then can stand in its place. */
    boolean canReplace(Instruction other) {
        return readsLike(other) || (!shape().isEmpty() && shape().equals(other.shape()));
    }

    /** Empty for an instruction that only its like can replace. */
    private String shape() {
        int opcode = node.getOpcode();
        if (node instanceof LdcInsnNode constant) {
            return constant.cst.getClass().getSimpleName();
        } else if (node instanceof MethodInsnNode call) {
            return opcode + (opcode == INVOKESTATIC ? "" : call.owner) + call.desc;
        } else if (node instanceof FieldInsnNode field) {
            return opcode + (opcode == GETSTATIC ? "" : field.owner) + field.desc;
        } else if (node instanceof InvokeDynamicInsnNode call) {
            return call.bsm.getOwner().endsWith("/StringConcatFactory") ? call.desc : "";
        } else if ((opcode >= ICONST_M1 && opcode <= ICONST_5) || opcode == BIPUSH || opcode == SIPUSH) {
            return "Integer";
        } else if (opcode >= LCONST_0 && opcode <= DCONST_1) {
            return opcode <= LCONST_1 ? "Long" : opcode < DCONST_0 ? "Float" : "Double";
        } else if (opcode >= IADD && opcode <= DREM) {
            return "arithmetic " + (opcode - IADD) % NUMBER_TYPES;
        } else if (opcode >= IFEQ && opcode <= IF_ICMPLE) {
            return opcode <= IFLE ? "sign" : "comparison";
        }
        return opcode == IFNULL || opcode == IFNONNULL ? "null check" : "";
    }
}
