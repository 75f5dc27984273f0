package io.github.propwise.internal.infer.input.recorded;

import io.github.propwise.internal.base.recorded.Recorded;
import io.github.propwise.internal.base.recorded.Recordings;
import io.github.propwise.internal.infer.input.constraint.ConstraintReader;
import io.github.propwise.internal.infer.input.constraint.Domain;
import io.github.propwise.internal.infer.input.value.ValueLimits;
import io.github.propwise.internal.infer.law.Input;
import io.github.propwise.internal.read.program.JavaType;
import io.github.propwise.internal.read.program.MethodInfo;
import io.github.propwise.internal.read.program.Program;
import io.github.propwise.internal.worker.search.Seeds;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives a law's generators the values that the project's tests pass. For one thread at a time. */
public final class RecordedInputs {
    /** The limits of what one method's own calls add. */
    private static final Merged.Limits OWN = new Merged.Limits(10_000, 1_500, 4_000_000);
    /** Those for the values of a type, which are sent with every law that takes it. */
    private static final Merged.Limits OF_TYPE = new Merged.Limits(1_000, 300, 200_000);

    /** The laws with another range hold only for small values, which the tests need not pass. */
    private static final Set<Input.Range> RANGES =
            EnumSet.of(Input.Range.ANY, Input.Range.OUTSIZED, Input.Range.UNGUARDED, Input.Range.FINITE);

    private final Program program;
    private final ConstraintReader reader;
    private final Predicate<MethodInfo> isSafe;
    private final RecordedValues values;
    private final Map<Admission, Terms> terms = new HashMap<>();
    private final Map<List<Object>, Optional<Merged>> merged = new HashMap<>();

    /** {@code isSafe} tells the methods that may build an input. */
    public RecordedInputs(
            Program program, Recordings recordings, ConstraintReader reader, Predicate<MethodInfo> isSafe) {
        Map<MethodInfo, Boolean> safe = new HashMap<>();
        this.program = program;
        this.reader = reader;
        this.isSafe = method -> safe.computeIfAbsent(method, isSafe::test);
        this.values = new RecordedValues(program, recordings);
    }

    /** How many distinct calls of the method the tests make. */
    public int calls(MethodInfo method) {
        return values.callsOf(method).size();
    }

    /** Every recorded value of the type that the law may take, wherever the tests passed or got it. */
    public Optional<Merged> ofType(JavaType type, Input.Range range, ValueLimits limits) {
        if (!RANGES.contains(range)) {
            return Optional.empty();
        }
        return merged.computeIfAbsent(List.of(type, limits), key -> {
            Terms writer = terms(new Admission(limits.viewpoint(), false, false));
            Stream<Merged.Value> found = values.of(type)
                    .filter(it -> allows(limits, it))
                    .flatMap(it -> writer.of(it, type).stream())
                    .map(it -> new Merged.Value(Seeds.NO_CALL, it));
            return Merged.of(new Slot("value", type), found, OF_TYPE);
        });
    }

    /**
     * What the tests pass at the places where the input is used.
     *
     * @param domain the limits of a number or a size; null if the search must not vary the recorded values
     */
    public Optional<Merged> ofInput(
            Input input, List<Input.Use> uses, @Nullable Domain domain, ValueLimits limits, boolean stubs) {
        if (!RANGES.contains(input.range()) || uses.stream().allMatch(it -> calls(it.method()) == 0)) {
            return Optional.empty();
        }
        boolean anything = input.range() == Input.Range.UNGUARDED;
        Admission admission = new Admission(limits.viewpoint(), anything, stubs);
        return merged.computeIfAbsent(List.of(input.type(), uses, limits, admission), key -> {
            Stream<Merged.Value> found = uses.stream()
                    .flatMap(use -> values.of(use).filter(it -> suits(it.value(), use, input.type())))
                    .filter(it -> (anything || it.call().thrown() == null) && allows(limits, it.value()))
                    .flatMap(it -> terms(admission)
                            .of(it.value(), input.type())
                            .filter(term -> anything || domain == null || isWithin(domain, term))
                            .map(term -> new Merged.Value(it.number(), term))
                            .stream());
            return Merged.of(new Slot(input.name(), input.type(), domain, null), found, OWN);
        });
    }

    private boolean suits(Recorded value, Input.Use use, JavaType type) {
        return use.parameter() != Input.Use.RECEIVER || values.standsFor(value.type(), type);
    }

    /** The limits of an object, such as a positive decimal, could not be kept while its parts are varied. */
    private static boolean isWithin(Domain domain, Term term) {
        return term instanceof Term.Leaf leaf
                ? domain.contains(Leaves.measure(leaf.value()))
                : term instanceof Term.Items items
                        ? domain.contains(items.items().size())
                        : domain.equals(Domain.ALL);
    }

    private boolean allows(ValueLimits limits, Recorded value) {
        boolean shared = value instanceof Recorded.Constant && !program.isEnum(JavaType.declared(value.type()));
        return !(limits.mutates() && shared) && !(limits.pristine() && value instanceof Recorded.Changed);
    }

    private Terms terms(Admission admission) {
        return terms.computeIfAbsent(admission, it -> new Terms(program, reader, isSafe, it));
    }
}
