package io.github.propwise.internal.probe.worker;

import io.github.propwise.internal.coverage.Coverage;
import io.github.propwise.internal.guard.agent.Ambient;
import io.github.propwise.internal.search.Drawn;
import java.io.Serializable;
import java.util.List;
import java.util.Set;

/**
 * What the search for one law observed.
 *
 * @param sizes the least, the median and the greatest size of the valid inputs
 * @param alwaysEmpty the indexes of the inputs that held nothing in any valid try
 * @param rejections the binary names of the exceptions that refused inputs
 * @param uses what the code used besides its inputs, such as the system's clock
 * @param failures one for each cause
 * @param pioneers the inputs that first reached each branch
 * @param usedClasses the binary names of the classes that the result depends on
 */
public record Result(
        Ending ending,
        int tries,
        int valid,
        List<Integer> sizes,
        List<Integer> alwaysEmpty,
        List<String> rejections,
        Set<Ambient.Use> uses,
        List<Failure> failures,
        Coverage coverage,
        List<Drawn> pioneers,
        Set<String> usedClasses)
        implements Serializable {
    /** Stands for a search that was stopped from outside. */
    public static final Result NONE = new Result(
            Ending.SETTLED,
            0,
            0,
            List.of(0, 0, 0),
            List.of(),
            List.of(),
            Set.of(),
            List.of(),
            Coverage.NONE,
            List.of(),
            Set.of());

    public enum Ending {
        /** The last half of the tries reached nothing new. */
        SETTLED,
        STILL_GROWING,
        OUT_OF_TIME,
        /** An input failed once, and not again. */
        NOT_REPEATABLE,
        /** A conjecture failed on everyday inputs, had too few of them, or said nothing. */
        DROPPED
    }
}
