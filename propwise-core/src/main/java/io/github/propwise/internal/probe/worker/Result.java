package io.github.propwise.internal.probe.worker;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What running one law showed.
 *
 * @param sizes the least, the median and the greatest size of the valid inputs
 * @param rejections the binary names of the exceptions that refused inputs
 * @param stopped why the search ended early; null when it did not
 */
public record Result(
        int id,
        int tries,
        int valid,
        List<Integer> sizes,
        List<String> rejections,
        @Nullable String stopped,
        @Nullable Failure failure)
        implements Serializable {

    static final String HUNG = "a call did not return in time";

    static final String NO_MEMORY = "it ran out of memory";

    /** Whether a reason for stopping tells of a call that may never end. */
    public static boolean isRunaway(String stopped) {
        return stopped.startsWith(HUNG) || stopped.startsWith(NO_MEMORY);
    }

    /** Whether the call is still running, so that its JVM is of no more use. */
    public boolean isHung() {
        return stopped != null && stopped.startsWith(HUNG);
    }

    /** Whether the guard stopped it, which may have spoilt a class for the laws that follow. */
    public boolean isRefused() {
        return stopped != null && stopped.startsWith("the guard refused");
    }

    public static Result uncompiled(int id, String message) {
        return new Result(id, 0, 0, List.of(), List.of(), message, null);
    }

    public boolean isUncompiled() {
        return sizes.isEmpty();
    }

    public static Result stopped(int id, String why) {
        return new Result(id, 0, 0, List.of(0, 0, 0), List.of(), why, null);
    }

    /**
     * A shrunk counterexample.
     *
     * @param derived the numbers and texts that were worked out from the inputs, by name
     * @param claim the assertion that was false; null when something was thrown
     * @param exception the binary name of what was thrown; null when an assertion was false
     * @param frame the place in the user's code that it came from
     * @param mostlyFails whether nearly all other inputs that are not refused fail too
     */
    public record Failure(
            Drawn inputs,
            Map<String, Object> derived,
            String expected,
            String observed,
            @Nullable String claim,
            @Nullable String exception,
            String frame,
            boolean mostlyFails)
            implements Serializable {}
}
