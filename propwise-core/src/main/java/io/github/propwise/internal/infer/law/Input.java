package io.github.propwise.internal.infer.law;

import io.github.propwise.internal.read.program.JavaType;
import io.github.propwise.internal.read.program.MethodInfo;
import java.util.List;

/**
 * A variable that a law holds for. It is null only where a goal has added that to its plan.
 *
 * @param type without type variables or wildcards
 * @param uses where the value goes, which tells its domain and its interesting values
 * @param operand whether it stands in for the other operands of its type, so that it must suit the places of all
 */
public record Input(String name, JavaType type, List<Use> uses, Range range, boolean operand) {

    /** Whether a method is called on it. */
    public boolean isReceiver() {
        return uses.stream().anyMatch(it -> it.parameter() == Use.RECEIVER);
    }

    /** A parameter by index from 0, or the receiver. */
    public record Use(MethodInfo method, int parameter) {
        public static final int RECEIVER = -1;
    }

    /** The values for which the law can be expected to hold. */
    public enum Range {
        /** All that its uses allow. */
        ANY,
        /** Also values past the usual limits of precision, on which two implementations may part. */
        OUTSIZED,
        /** Those, and the numbers that the method's own checks refuse, since an edit may have moved those. */
        UNGUARDED,
        /** No NaN, infinity or negative zero. */
        FINITE,
        /** Numbers from 0 to a million, as prices, weights and counts are. */
        AMOUNT,
        /** Numbers so small that a few operations neither overflow nor round, in user's objects too. */
        SMALL,
        /** So few values that draws often collide: positive numbers up to 40, and strings of one letter. */
        FEW
    }
}
