package io.github.propwise.internal.law;

import io.github.propwise.model.Evidence;

/** The strongest evidence for a law, and the same in words. */
public record Support(Evidence evidence, String reason) {}
