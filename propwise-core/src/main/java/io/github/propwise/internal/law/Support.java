package io.github.propwise.internal.law;

import io.github.propwise.model.Evidence;

/** The strongest evidence for a law, and the same in words. */
record Support(Evidence evidence, String reason) {}
