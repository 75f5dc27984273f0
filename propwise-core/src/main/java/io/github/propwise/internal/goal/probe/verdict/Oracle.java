package io.github.propwise.internal.goal.probe.verdict;

import io.github.propwise.internal.worker.runtime.Accident;
import org.jspecify.annotations.Nullable;

/** What says that a call went wrong. Each but the last has a column in the table of {@link Domain}. */
public enum Oracle {
    /** An index out of bounds, or a negative array size. */
    INDEX,
    /** An accident that no precondition on a position explains: a division, a rounding, a concurrent modification. */
    ARITHMETIC,
    /** Any other accident. */
    CRASH,
    ENDLESS,
    /** A round trip that names or the Javadoc suggest. */
    PAIR,
    /** A contract of Java, or a law that callers take for granted. */
    CONTRACT,
    PROMISE,
    GUESS,
    DECLARED;

    /** Takes null for a call that does not end. */
    public static Oracle of(@Nullable Accident accident) {
        return accident == null
                ? ENDLESS
                : switch (accident) {
                    case INDEX_OUT_OF_BOUNDS, NEGATIVE_SIZE -> INDEX;
                    case DIVISION, ROUNDING, CONCURRENT_MODIFICATION -> ARITHMETIC;
                    default -> CRASH;
                };
    }

    boolean isCrash() {
        return compareTo(ENDLESS) <= 0;
    }
}
