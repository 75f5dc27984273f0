package io.github.propwise.internal.input.constraint;

import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;
import org.objectweb.asm.tree.analysis.Value;

/** Follows a method's whole-number parameters to where they end up. Each set has one bit for each parameter. */
final class NumberUses extends Interpreter<NumberUses.Taint> {
    private static final long COUNTER = 1L << 63;
    private static final long LENGTH = 1L << 62;
    private static final Pattern SIZING = Pattern.compile(
            "repeat|copyOf|nCopies|pow|setScale|shiftLeft|shiftRight|setBit|flipBit|ensureCapacity|setLength|newInstance"
                    + "|allocate|range|rangeClosed|limit|movePoint.*|scaleByPowerOfTen");
    private static final Pattern INDEXING = Pattern.compile(
            "charAt|substring|subSequence|subList|arraycopy|copyOfRange|getChars|codePointAt|codePointBefore|get|set"
                    + "|remove|insert|delete|deleteCharAt|setCharAt|fill|wrap|update|write|checkIndex|checkFrom.*");

    /** {@code exact} is the parameter that the value is, unchanged, or -1. */
    record Taint(int size, long sources, int exact) implements Value {
        @Override
        public int getSize() {
            return size;
        }
    }

    /**
     * @param sizes decide how much is allocated or how long a loop runs
     * @param positions point into an array, a text or a list; not a limit that the method itself holds against a length
     * @param tolerated are compared with zero and not refused, so the method means to take negative ones
     */
    record Uses(long sizes, long positions, long tolerated, long divisors) {
        static final Uses NONE = new Uses(0, 0, 0, 0);
    }

    private final BasicInterpreter basic = new BasicInterpreter();
    private final Map<Integer, Integer> parameterByLocal = new HashMap<>();
    private final Function<MethodInsnNode, Uses> callees;
    /** By instruction, since only the last visit knows whether a value is still the parameter or a loop's counter. */
    private final Map<AbstractInsnNode, Long> limits = new HashMap<>();

    private long sizes;
    private long positions;
    private long tolerated;
    private long divisors;

    private NumberUses(MethodNode code, Function<MethodInsnNode, Uses> callees) {
        super(Opcodes.ASM9);
        this.callees = callees;
        int local = Modifier.isStatic(code.access) ? 0 : 1;
        Type[] types = Type.getArgumentTypes(code.desc);
        for (int i = 0; i < Math.min(types.length, 62); local += types[i++].getSize()) {
            if (isWhole(types[i])) {
                parameterByLocal.put(local, i);
            }
        }
    }

    static Uses of(String owner, MethodNode code, Function<MethodInsnNode, Uses> callees) {
        NumberUses uses = new NumberUses(code, callees);
        try {
            if (!uses.parameterByLocal.isEmpty()) {
                new Analyzer<>(uses).analyze(owner, code);
            }
        } catch (AnalyzerException e) {
            return new Uses(-1, 0, 0, 0);
        }
        long limits = uses.limits.values().stream().reduce(0L, (one, other) -> one | other);
        return new Uses(
                uses.sizes | (uses.positions & limits), uses.positions & ~limits, uses.tolerated, uses.divisors);
    }

    private static boolean isWhole(Type type) {
        return type.getSort() == Type.INT
                || type.getSort() == Type.LONG
                || type.getSort() == Type.SHORT
                || type.getSort() == Type.BYTE;
    }

    private static @Nullable Taint taint(@Nullable BasicValue value, long sources) {
        return value == null ? null : new Taint(value.getSize(), value.isReference() ? 0 : sources, -1);
    }

    @Override
    public @Nullable Taint newValue(@Nullable Type type) {
        return taint(basic.newValue(type), 0);
    }

    @Override
    public Taint newParameterValue(boolean isInstanceMethod, int local, Type type) {
        Integer parameter = parameterByLocal.get(local);
        return parameter == null
                ? new Taint(type.getSize(), 0, -1)
                : new Taint(type.getSize(), 1L << parameter, parameter);
    }

    @Override
    public @Nullable Taint newOperation(AbstractInsnNode instruction) throws AnalyzerException {
        return taint(basic.newOperation(instruction), instruction.getOpcode() == Opcodes.LCONST_1 ? COUNTER : 0);
    }

    @Override
    public Taint copyOperation(AbstractInsnNode instruction, Taint value) {
        return value;
    }

    @Override
    public @Nullable Taint unaryOperation(AbstractInsnNode instruction, Taint value) throws AnalyzerException {
        int opcode = instruction.getOpcode();
        if (opcode == Opcodes.NEWARRAY
                || opcode == Opcodes.ANEWARRAY
                || (instruction instanceof JumpInsnNode && (value.sources & COUNTER) != 0)) {
            sizes |= value.sources;
        }
        if (opcode == Opcodes.ARRAYLENGTH) {
            return new Taint(1, LENGTH, -1);
        }
        if (opcode >= Opcodes.IFLT
                && opcode <= Opcodes.IFLE
                && value.exact >= 0
                && !Guards.throwsNext(instruction)
                && !Guards.throwsNext(((JumpInsnNode) instruction).label)) {
            tolerated |= value.sources;
        }
        return taint(
                basic.unaryOperation(instruction, BasicValue.INT_VALUE),
                value.sources | (opcode == Opcodes.IINC ? COUNTER : 0));
    }

    @Override
    public @Nullable Taint binaryOperation(AbstractInsnNode instruction, Taint left, Taint right)
            throws AnalyzerException {
        int opcode = instruction.getOpcode();
        long both = left.sources | right.sources;
        if (instruction instanceof JumpInsnNode jump) {
            boolean limit =
                    ((left.exact >= 0 && right.sources == LENGTH) || (right.exact >= 0 && left.sources == LENGTH))
                            && !Guards.throwsNext(jump)
                            && !Guards.throwsNext(jump.label);
            limits.put(jump, limit ? both & ~LENGTH : 0);
        }
        if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
            positions |= right.sources;
            both = 0;
        } else if (instruction instanceof JumpInsnNode && (both & COUNTER) != 0) {
            sizes |= both;
        } else if (opcode == Opcodes.IDIV
                || opcode == Opcodes.LDIV
                || opcode == Opcodes.IREM
                || opcode == Opcodes.LREM) {
            divisors |= right.exact >= 0 ? right.sources : 0;
            both = opcode >= Opcodes.IREM ? right.sources : left.sources;
        } else if (opcode == Opcodes.IAND || opcode == Opcodes.LAND) {
            both = 0;
        } else if (opcode >= Opcodes.ISHL && opcode <= Opcodes.LUSHR) {
            both &= ~COUNTER;
        }
        return taint(basic.binaryOperation(instruction, BasicValue.INT_VALUE, BasicValue.INT_VALUE), both);
    }

    @Override
    public @Nullable Taint ternaryOperation(AbstractInsnNode instruction, Taint array, Taint index, Taint value) {
        positions |= index.sources;
        return null;
    }

    @Override
    public @Nullable Taint naryOperation(AbstractInsnNode instruction, List<? extends Taint> values)
            throws AnalyzerException {
        if (instruction instanceof MethodInsnNode call && call.desc.equals("()I") && call.name.matches("length|size")) {
            return new Taint(1, LENGTH, -1);
        }
        long all = values.stream().mapToLong(Taint::sources).reduce(0, (a, b) -> a | b);
        if (instruction instanceof MethodInsnNode call && call.owner.startsWith("java/")) {
            boolean container = call.name.equals("<init>")
                    && call.owner.matches("java/util/\\w*(?:List|Set|Map|Deque)|java/lang/StringB.*|java/io/.*");
            sizes |= container
                            || call.owner.equals("java/util/BitSet")
                            || SIZING.matcher(call.name).matches()
                    ? all
                    : 0;
            positions |= INDEXING.matcher(call.name).matches()
                            || (call.owner.equals("java/lang/String") && call.name.equals("<init>"))
                    ? all
                    : 0;
            tolerated |= call.name.equals("max") && values.stream().anyMatch(it -> it.exact() >= 0) ? all : 0;
        } else if (instruction instanceof MethodInsnNode call && (all & ~(COUNTER | LENGTH)) != 0) {
            pass(callees.apply(call), values.subList(call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1, values.size()));
        } else if (instruction.getOpcode() == Opcodes.MULTIANEWARRAY) {
            sizes |= all;
        }
        return taint(basic.naryOperation(instruction, List.of()), all);
    }

    private void pass(Uses callee, List<? extends Taint> arguments) {
        for (int i = 0; i < Math.min(arguments.size(), 62); i++) {
            Taint argument = arguments.get(i);
            long exact = argument.exact >= 0 ? argument.sources : 0;
            sizes |= (callee.sizes >> i & 1) * argument.sources;
            positions |= (callee.positions >> i & 1) * argument.sources;
            tolerated |= (callee.tolerated >> i & 1) * exact;
            divisors |= (callee.divisors >> i & 1) * exact;
        }
    }

    @Override
    public void returnOperation(AbstractInsnNode instruction, Taint value, Taint expected) {}

    @Override
    public Taint merge(Taint one, Taint other) {
        return one.equals(other) ? one : new Taint(Math.min(one.size, other.size), one.sources | other.sources, -1);
    }
}
