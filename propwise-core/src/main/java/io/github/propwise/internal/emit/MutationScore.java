package io.github.propwise.internal.emit;

import io.github.propwise.internal.mutation.worker.Mutant;
import io.github.propwise.internal.program.TypeInfo;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** How many of a class's mutants its generated tests kill, and the lines of those that survive. */
public record MutationScore(TypeInfo subject, int killed, int mutants, List<Integer> survivingLines) {
    static MutationScore of(TypeInfo subject, List<Mutant> mutants, BitSet killed) {
        return new MutationScore(
                subject,
                killed.cardinality(),
                mutants.size(),
                IntStream.range(0, mutants.size())
                        .filter(it -> !killed.get(it))
                        .mapToObj(it -> mutants.get(it).line())
                        .filter(line -> line > 0)
                        .distinct()
                        .sorted()
                        .toList());
    }
}
