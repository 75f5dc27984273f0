package io.github.propwise.internal.pattern;

import io.github.propwise.internal.program.JavaType;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Computes a number from numbers. */
final class NumericAlgorithm implements PatternRule {
    /** Fewer operations than this are a formula that can be checked by eye. */
    private static final int OPERATIONS = 3;

    private static final Set<String> ARITHMETIC_CLASSES =
            Set.of("java/lang/Math", "java/lang/StrictMath", "java/math/BigDecimal", "java/math/BigInteger");

    @Override
    public String name() {
        return "numeric algorithm";
    }

    @Override
    public @Nullable String match(Shape shape) {
        if (!Shape.isNumber(shape.result())) {
            return null;
        }
        if (shape.arity() == 0) {
            // Without an argument, only a verb tells a calculation from a getter.
            String verb = shape.firstWord("calculation");
            boolean calculates = !shape.method().isStatic()
                    && shape.isSubstantial()
                    && !shape.words().contains("hash");
            return verb != null && calculates ? shape.named(verb, shape.receiver()) : null;
        }
        String word = shape.word("numeric");
        if (word != null) {
            JavaType from = shape.firstParameter(type -> Shape.isNumber(type) || holdsNumbers(type));
            if (from != null) {
                return shape.named(word, from);
            }
        }
        boolean numbersOnly = shape.firstParameter(type -> !Shape.isNumber(type)) == null;
        if (!shape.isSubstantial() || !(numbersOnly || word != null)) {
            return null;
        }
        int operations = operations(shape.program().code(shape.method()));
        return operations >= OPERATIONS
                ? "computes its " + Shape.show(shape.result()) + " in " + operations + " arithmetic steps"
                : null;
    }

    private static boolean holdsNumbers(JavaType type) {
        return type instanceof JavaType.Array array
                ? Shape.isNumber(array.component())
                : type instanceof JavaType.Declared declared
                        && declared.arguments().stream().anyMatch(Shape::isNumber);
    }

    private static int operations(@Nullable MethodNode code) {
        if (code == null) {
            return 0;
        }
        int count = 0;
        for (AbstractInsnNode instruction : code.instructions) {
            int opcode = instruction.getOpcode();
            if ((opcode >= Opcodes.IADD && opcode <= Opcodes.LXOR)
                    || (instruction instanceof MethodInsnNode call && ARITHMETIC_CLASSES.contains(call.owner))) {
                count++;
            }
        }
        return count;
    }
}
