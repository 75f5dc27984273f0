package io.github.propwise.internal.probe.worker;

import io.github.propwise.internal.search.Drawn;
import java.io.Serializable;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A shrunk counterexample.
 *
 * @param derived the numbers and texts that were worked out from the inputs, by name
 * @param claim the assertion that was false; null unless the kind is {@code ASSERTION}
 * @param exception the binary name of what was thrown; null unless the kind is {@code EXCEPTION}
 * @param frame the place in the user's code that it came from
 */
public record Failure(
        Kind kind,
        Drawn inputs,
        Map<String, Object> derived,
        String expected,
        String observed,
        @Nullable String claim,
        @Nullable String exception,
        String frame,
        Frequency frequency,
        Circumstances circumstances)
        implements Serializable {
    public enum Kind {
        ASSERTION,
        EXCEPTION,
        ENDLESS_LOOP
    }

    /** How many of the valid inputs that were drawn at random failed this way, and how many of the everyday ones did. */
    public record Frequency(int failed, int drawn, int everydayFailed, int everydayDrawn) implements Serializable {}

    /** Whether most inputs that are not refused fail too. */
    public boolean mostlyFails() {
        return 4 * frequency.failed() > 3 * frequency.drawn();
    }
}
