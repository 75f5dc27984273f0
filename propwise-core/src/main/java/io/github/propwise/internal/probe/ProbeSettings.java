package io.github.propwise.internal.probe;

import io.github.propwise.internal.search.Effort;

/** The limits of a probe. {@code heap} is a size as {@code -Xmx} takes it. */
public record ProbeSettings(
        int tries,
        long seed,
        int shrinkLimit,
        int lawTimeoutSeconds,
        int timeoutSeconds,
        String heap,
        boolean runUnknown) {
    /** The effort for one law. */
    public Effort effort() {
        return Effort.of(tries, lawTimeoutSeconds);
    }

    /** The CPU time after which one call counts as hung. Loading a framework's classes can take a second or two. */
    double callSeconds() {
        return 2.0 * lawTimeoutSeconds + 0.5;
    }
}
