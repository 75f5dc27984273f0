package io.github.propwise.internal.law;

import io.github.propwise.internal.program.MethodInfo;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Turns a value into one that {@code Objects.deepEquals} can compare.
 *
 * @param calls the methods outside the JDK that taking or comparing it calls
 * @param note how a claim says that this is looser than {@code equals}; empty when it is not
 */
public record Snapshot(UnaryOperator<Expr> of, List<MethodInfo> calls, String note) {
    static final Snapshot ITSELF = new Snapshot(UnaryOperator.identity(), List.of(), "");
}
