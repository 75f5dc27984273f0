package io.github.propwise.internal.worker.diff;

import java.io.Serializable;

/**
 * One outcome of a condition in the old version, which inputs must give before an edit can be the same.
 *
 * @param number among the conditions on its line, from 0, in the order of the class file
 * @param jumps whether it is the outcome on which the code jumps
 */
public record OldCondition(String owner, int line, int number, boolean jumps) implements Serializable {}
