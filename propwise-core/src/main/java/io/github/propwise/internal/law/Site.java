package io.github.propwise.internal.law;

import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.Program;
import io.github.propwise.internal.program.Words;
import io.github.propwise.model.Evidence;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One method of one class, as the rules ask about it. */
final class Site {
    final Program program;
    final Operation operation;
    final List<String> words;
    private final Structures structures;
    private final Predicate<MethodInfo> usable;
    private @Nullable Structure structure;
    private @Nullable String javadoc;

    /** Two slots of one type. */
    record Operands(Operation.Slot left, Operation.Slot right) {
        Map<Operation.Slot, Expr> of(Expr a, Expr b) {
            return Map.of(left, a, right, b);
        }
    }

    Site(Program program, Operation operation, Structures structures, Predicate<MethodInfo> usable) {
        this.program = program;
        this.operation = operation;
        this.structures = structures;
        this.usable = usable;
        this.words = Words.of(operation.method().name());
    }

    String name() {
        return operation.name();
    }

    JavaType result() {
        return operation.result();
    }

    boolean named(String list) {
        return Cues.word(list, words) != null;
    }

    String javadoc() {
        if (javadoc == null) {
            javadoc = operation.method().javadoc().toLowerCase(Locale.ROOT);
        }
        return javadoc;
    }

    Structure structure() {
        if (structure == null) {
            structure = structures.of(operation.method());
        }
        return structure;
    }

    /** The class's other methods that a law may call. */
    Stream<Operation> siblings(Predicate<MethodInfo> wanted) {
        return operation.subject().methods().stream()
                .filter(it -> wanted.test(it) && !it.equals(operation.method()) && !it.isPrivate() && usable.test(it))
                .filter(it -> it.isStatic() == operation.method().isStatic())
                .map(it -> Operation.of(program, operation.subject(), it));
    }

    /** Evidence from the Javadoc, the body or the name; the list of cues and the table's trait share a name. */
    @Nullable
    Support support(String law, Operation.Slot slot, boolean nameCounts) {
        String phrase = Cues.promise(law, javadoc());
        if (phrase != null) {
            return new Support(Evidence.DOCUMENTED, "its Javadoc says \"" + phrase + "\"");
        }
        String cause = structure().cause(law, operation.slots().indexOf(slot));
        if (cause != null) {
            return new Support(Evidence.STRUCTURE, "it follows from " + cause);
        }
        return nameCounts && !Cues.denies(law, javadoc()) ? byName(law) : null;
    }

    @Nullable
    Support byName(String list) {
        String word = Cues.word(list, words);
        return word == null ? null : new Support(Evidence.NAME, "'" + word + "' in its name");
    }

    /** Raises evidence from a name when the Javadoc says that this is the operation of that name on numbers. */
    Support defined(Support support) {
        if (support.evidence() == Evidence.NAME && words.size() == 1 && Types.isNumber(result())) {
            for (String list : List.of("gcd", "max", "min")) {
                String phrase = named(list) ? Cues.promise(list, javadoc().replace("the ", "")) : null;
                if (phrase != null) {
                    return new Support(Evidence.DOCUMENTED, "its Javadoc promises the " + phrase);
                }
            }
        }
        return support;
    }

    boolean takesResult(Operation.Slot slot) {
        JavaType type = slot.type();
        if (type instanceof JavaType.Declared declared && !declared.arguments().isEmpty()) {
            return result() instanceof JavaType.Declared made
                    && type.equals(program.asSupertype(made, declared.name()));
        }
        return type.unboxed().equals(result().unboxed()) || (Types.isText(type) && result().is("java.lang.String"));
    }

    /** The slot of the value that the method turns into another of its type. */
    Operation.@Nullable Slot data() {
        if (operation.method().isConstructor() || result().is(JavaType.OBJECT.name())) {
            return null;
        }
        return operation.slots().stream()
                .limit(2)
                .filter(this::takesResult)
                .findFirst()
                .orElse(null);
    }

    /** Its two values of one type, when it takes nothing else but perhaps a receiver. */
    @Nullable
    Operands operands() {
        List<Operation.Slot> slots = operation.parameters().size() == 2 ? operation.parameters() : operation.slots();
        boolean fits = slots.size() == 2
                && slots.get(0).type().equals(slots.get(1).type())
                && !operation.method().isConstructor();
        return fits ? new Operands(slots.get(0), slots.get(1)) : null;
    }

    /** Its operands, when its result is of their type. */
    @Nullable
    Operands closedOperands() {
        Operands operands = operands();
        return operands != null && takesResult(operands.left()) ? operands : null;
    }

    Law law(String kind, String name, String statement, Support support, Input.Range range, Consumer<Script> body) {
        return law(kind, List.of(operation.method()), name, statement, support, range, body);
    }

    Law law(
            String kind,
            List<MethodInfo> methods,
            String name,
            String statement,
            Support support,
            Input.Range range,
            Consumer<Script> body) {
        Program scope = program;
        return new Law(
                kind, operation.subject(), methods, name, statement, support.evidence(), support.reason(), () -> {
                    Script script = new Script(scope, range);
                    body.accept(script);
                    return script.build();
                });
    }
}
