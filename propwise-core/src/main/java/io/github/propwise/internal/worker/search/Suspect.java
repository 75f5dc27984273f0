package io.github.propwise.internal.worker.search;

import java.io.Serializable;
import java.util.List;
import java.util.Set;

/**
 * A part of a failing input on which the failure depends.
 *
 * @param path the index of each part on the way from the whole input to this one
 * @param oddities those that the failure needs: it goes away when they do
 * @param low what happens with a much lower, negative number in its place
 * @param high what happens with a much higher one
 */
public record Suspect(List<Integer> path, Kind kind, Set<Oddity> oddities, Response low, Response high)
        implements Serializable {

    public enum Kind {
        WHOLE_NUMBER,
        FRACTION,
        CHARACTER,
        TEXT,
        /** The length or the content of a byte array. */
        BYTES,
        /** The length of an array or a list. */
        SIZE,
        /** A flag, a constant, or a way to make an object that takes no parts. */
        CHOICE
    }

    /** What the code does with another value, the gravest last. */
    public enum Response {
        /** The generator has no such value. */
        UNTRIED,
        PASSES,
        REJECTS,
        /** It fails in another way or place. */
        FAILS_OTHERWISE,
        FAILS;

        /** Whether the code takes the value or refuses it on purpose. A generator lacks what the code's checks refuse. */
        public boolean copes() {
            return compareTo(REJECTS) <= 0;
        }
    }
}
