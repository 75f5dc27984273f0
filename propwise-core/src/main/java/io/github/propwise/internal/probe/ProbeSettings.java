package io.github.propwise.internal.probe;

/** The limits of a probe. {@code heap} is a size as {@code -Xmx} takes it. */
public record ProbeSettings(
        int tries,
        long seed,
        int shrinkLimit,
        int lawTimeoutSeconds,
        int timeoutSeconds,
        String heap,
        boolean runUnknown) {}
