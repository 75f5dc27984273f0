package io.github.propwise.internal.law.rule;

import io.github.propwise.internal.law.Grounding;
import io.github.propwise.internal.law.MethodEffects;
import io.github.propwise.internal.law.Operation;
import io.github.propwise.internal.law.Snapshots;
import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.Program;
import io.github.propwise.internal.program.TypeInfo;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One class, as the rules ask about it. Each answer is worked out once for all its methods. */
public final class ClassUnderTest {
    private static final int MAX_CREATOR_PARAMETERS = 3;

    public final Program program;
    public final MethodEffects effects;
    public final Snapshots snapshots;
    public final TypeInfo type;
    public final JavaType.Declared self;
    private @Nullable List<Operation> offered;

    public ClassUnderTest(Program program, MethodEffects effects, Snapshots snapshots, TypeInfo type) {
        this.program = program;
        this.effects = effects;
        this.snapshots = snapshots;
        this.type = type;
        this.self = new Grounding(program).of(type);
    }

    /** Another class that a law about this one calls. */
    public ClassUnderTest other(TypeInfo other) {
        return other.equals(type) ? this : new ClassUnderTest(program, effects, snapshots, other);
    }

    public Operation operation(MethodInfo method) {
        return Operation.of(program, type, self, method, Map.of());
    }

    public boolean is(String supertype) {
        return program.isSubtype(type.name(), supertype);
    }

    /** The deterministic methods and constructors that users of the class call, inherited ones last. */
    public List<Operation> offered() {
        if (offered == null) {
            offered = program.members(type).stream()
                    .filter(it -> !it.owner().startsWith("java.") && it.descriptor() != null && isOffered(it))
                    .filter(it -> !it.isConstructor() || isInstantiable())
                    .filter(effects::isDeterministic)
                    .map(this::operation)
                    .toList();
        }
        return offered;
    }

    /** The other methods of a public class may expect a state that only the class itself brings about. */
    public boolean isOffered(MethodInfo method) {
        return method.isPublic()
                || (!Modifier.isPublic(type.access())
                        && !Modifier.isProtected(method.access())
                        && program.isAccessible(method, type.packageName()));
    }

    private boolean isInstantiable() {
        return !type.isAbstract()
                && type.kind() != TypeInfo.Kind.ENUM
                && (type.outer() == null || Modifier.isStatic(type.access()));
    }

    /** The instance methods that change the receiver. */
    public Stream<Operation> commands() {
        return offered().stream().filter(it -> effects.changesReceiver(it.method()));
    }

    /** The methods that are called for their result. */
    public Stream<Operation> queries() {
        return offered().stream().filter(this::isQuery);
    }

    /** A getter that fills a cache is one; a setter that returns its receiver is not. */
    public boolean isQuery(Operation operation) {
        MethodInfo method = operation.method();
        return !method.isConstructor()
                && operation.result() != JavaType.Primitive.VOID
                && !(effects.changesReceiver(method)
                        && program.isSubtype(type.name(), operation.result().erasure())
                        && !operation.result().is(JavaType.OBJECT.name()));
    }

    /** The simplest constructor, which gives two separate objects in one state when it is called twice. */
    public Optional<Operation> creator() {
        return offered().stream()
                .filter(it -> it.method().isConstructor() && it.slots().size() <= MAX_CREATOR_PARAMETERS)
                .filter(it -> it.slots().stream().allMatch(slot -> snapshots.isImmutable(slot.type())))
                .min(Comparator.comparingInt(it -> it.slots().size()));
    }

    /** The instance method of that name and those parameter types, wherever it is declared. */
    public Optional<Operation> member(String name, JavaType... parameters) {
        return program.members(type).stream()
                .filter(it -> it.name().equals(name) && it.isPublic() && !it.isStatic())
                .filter(it -> it.parameterTypes().equals(List.of(parameters)))
                .findFirst()
                .map(this::operation);
    }
}
