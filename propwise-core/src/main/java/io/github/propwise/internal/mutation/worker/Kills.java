package io.github.propwise.internal.mutation.worker;

import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/**
 * What kills the mutants of one class. Sets hold the ids of mutants.
 *
 * @param byDrawnInputs for the id of each property, what it kills on the inputs that its test draws
 */
public record Kills(List<Mutant> mutants, Map<Integer, BitSet> byDrawnInputs, List<Example> examples)
        implements Serializable {}
