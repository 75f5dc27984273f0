package io.github.propwise.internal.run;

import java.util.Locale;

/** What a run is for. */
public enum Goal {
    ANALYZE,
    BASELINE,
    WRITE_BASELINE,
    GENERATE,
    PROBE;

    /** Its name as a Maven goal and as a command. */
    public String command() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    boolean usesBaseline() {
        return this == BASELINE || this == WRITE_BASELINE;
    }
}
