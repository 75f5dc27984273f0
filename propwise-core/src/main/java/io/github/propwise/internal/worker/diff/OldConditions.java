package io.github.propwise.internal.worker.diff;

import io.github.propwise.internal.worker.coverage.UserCode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;

/** Finds the edge of each {@link OldCondition}. That a changed line ran does not show whether inputs took those. */
final class OldConditions {
    /** There is no edge in a method that was too large to be traced, so its conditions count as not taken. */
    private record Watched(int line, OldCondition condition, OptionalInt edge) {}

    private final List<Watched> watched = new ArrayList<>();

    OldConditions(UserCode old, List<ChangedLine> lines) {
        Set<Integer> edits = new HashSet<>();
        for (int i = 0; i < lines.size(); i++) {
            ChangedLine line = lines.get(i);
            // An initializer is not traced.
            if (edits.add(line.edit()) && !line.unseen()) {
                for (OldCondition it : line.conditions()) {
                    OptionalInt edge = old.branchesOn(it.owner(), it.line())
                            .skip(2L * it.number() + (it.jumps() ? 1 : 0))
                            .findFirst();
                    watched.add(new Watched(i, it, edge));
                }
            }
        }
    }

    BitSet edges() {
        BitSet edges = new BitSet();
        watched.forEach(it -> it.edge.ifPresent(edges::set));
        return edges;
    }

    List<Compared.OldBranch> outcomes(IntPredicate taken) {
        return watched.stream()
                .map(it -> new Compared.OldBranch(
                        it.line, it.condition, it.edge.stream().anyMatch(taken)))
                .toList();
    }
}
