package io.github.propwise.internal.purity;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a target does, given some answers about the classes of its arguments. It grows until the solver is done. */
final class Summary {
    /**
     * How a write comes about: directly to {@code field}, or through {@code callee}.
     *
     * @param guard the type that an object must have to be written to; {@code [} for any array
     */
    record Cause(
            Field field,
            String guard,
            @Nullable Target callee,
            @Nullable Cause next) {
        static final String ANY_OBJECT = "java/lang/Object";

        Cause through(Target target) {
            return new Cause(field, guard, target, this);
        }
    }

    record Edge(Node holder, Field field, Node value) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Edge it && holder == it.holder && field == it.field && value == it.value;
        }

        @Override
        public int hashCode() {
            return (holder.hashCode() * 31 + field.hashCode()) * 31 + value.hashCode();
        }
    }

    final Target target;
    final Map<Question, Set<RuntimeType>> answers;

    /** What its callers must apply to their own objects. */
    Footprint footprint = Footprint.EMPTY;

    List<Fact> facts = List.of();
    List<Field> staticReads = List.of();
    List<Summary> callees = List.of();

    /** Only a static initializer keeps its heap, which tells what the static fields hold. */
    @Nullable
    Heap heap;

    /** The summaries to evaluate again when this one grows; null once it cannot. */
    @Nullable
    Set<Summary> dependents = new LinkedHashSet<>(2);

    /** Callees tend to come before their callers in this order. */
    int order;

    boolean queued;

    /** Whether its objects proved too entangled to track. All new ones are then unknown, and it can never be pure. */
    boolean abandoned;

    /** For each trait, the calls between here and its nearest cause; null until {@link Reach} knows. */
    short @Nullable [] distances;

    Summary(Target target, Map<Question, Set<RuntimeType>> answers) {
        this.target = target;
        this.answers = answers;
    }
}
