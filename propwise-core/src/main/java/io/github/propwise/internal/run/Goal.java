package io.github.propwise.internal.run;

/** What a run is for. */
public enum Goal {
    ANALYZE,
    BASELINE,
    WRITE_BASELINE,
    GENERATE,
    PROBE
}
