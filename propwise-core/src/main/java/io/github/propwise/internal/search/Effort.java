package io.github.propwise.internal.search;

import java.io.Serializable;

/**
 * How long a search goes on. All but {@code seconds} count work, so that a seed gives the same on any machine.
 *
 * @param tries the inputs to try at least, unless the domain is used up
 * @param maxTries the inputs to try at most, while new edges keep coming
 * @param steps the {@linkplain io.github.propwise.internal.coverage.Trace#steps steps} of all tries together
 * @param seconds a limit of CPU time, for code that spends it in the JDK, where no step is counted
 * @param guided whether to vary the inputs that reach something new, or to draw all at random
 */
public record Effort(long tries, long maxTries, long steps, double seconds, boolean guided) implements Serializable {
    private static final int GROWTH = 20;

    /** About a quarter of what a second allows, so that steps run out before the time on a slow machine too. */
    private static final long STEPS_FOR_A_SECOND = 15_000_000;

    public static Effort of(long tries, double seconds) {
        return new Effort(tries, GROWTH * tries, (long) (seconds * STEPS_FOR_A_SECOND), seconds, true);
    }

    public Effort times(int factor) {
        return new Effort(factor * tries, factor * maxTries, factor * steps, factor * seconds, guided);
    }
}
