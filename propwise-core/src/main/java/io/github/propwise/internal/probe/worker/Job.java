package io.github.propwise.internal.probe.worker;

import java.io.Serializable;
import java.util.List;
import java.util.Set;

/**
 * One law to run.
 *
 * @param id its number in the harness and in the results
 * @param inputs a {@code MADE} shape whose parts are the inputs; with commands, the last is their sequence
 * @param crashes whether an accidental exception breaks the law even before the input is accepted
 * @param pooled whether to try all pairs or triples of some values as well
 * @param excused the names of the exceptions that are no accident here
 */
public record Job(
        int id, String harness, Shape inputs, boolean commands, boolean crashes, boolean pooled, Set<String> excused)
        implements Serializable {

    /** The jobs of one JVM, and their limits. */
    public record Batch(List<Job> jobs, int tries, long seed, int shrinkLimit, int seconds) implements Serializable {}
}
