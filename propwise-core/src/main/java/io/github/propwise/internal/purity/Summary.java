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
    record Cause(Field field, String guard, @Nullable Target callee, CallChain chain) {
        static final String ANY_OBJECT = "java/lang/Object";

        Cause through(Target target) {
            return new Cause(field, guard, target, chain.through(target));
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
    List<Node> givenToCallbacks = List.of();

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

    /** Whether it was abandoned or calls a summary that was, so that its writes are not all known. */
    boolean reachesAbandoned;

    /** Whether it has an effect besides changing its arguments, as far as the solver has seen. */
    boolean hasEffect;

    /** Whether the target's general summary stands in for this specialised one, which proved no more precise. */
    boolean redundant;

    /** For each trait, the calls between here and its nearest cause; null until {@link Reach} knows. */
    int @Nullable [] distances;

    Summary(Target target, Map<Question, Set<RuntimeType>> answers) {
        this.target = target;
        this.answers = answers;
    }

    void addDependent(@Nullable Summary asker) {
        if (asker != null && dependents != null) {
            dependents.add(asker);
        }
    }

    /** Changes whenever what a static initializer is known to store does. */
    int heapVersion() {
        int version = heap == null ? 0 : heap.version();
        return abandoned ? ~version : version;
    }

    /** Whether it and all its callers are impure and have unknown writes, so that more precision changes no verdict. */
    boolean isSaturated() {
        return hasEffect && reachesAbandoned;
    }

    /** Whether an answer names a lambda, whose effects only this summary shows. */
    boolean isGivenLambda() {
        for (Set<RuntimeType> answer : answers.values()) {
            for (RuntimeType type : answer) {
                if (type.lambda() != null) {
                    return true;
                }
            }
        }
        return false;
    }
}
