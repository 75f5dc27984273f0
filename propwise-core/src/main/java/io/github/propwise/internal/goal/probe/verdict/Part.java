package io.github.propwise.internal.goal.probe.verdict;

import io.github.propwise.internal.worker.search.Oddity;
import io.github.propwise.internal.worker.search.Suspect.Response;
import java.util.Set;

/**
 * A part of the input on which a failure depends.
 *
 * @param oddities those without which the failure goes away
 * @param low what happens with a much lower number in its place, and {@code high} with a much higher one
 */
public record Part(Sort sort, Place place, Set<Oddity> oddities, Response low, Response high, Set<Mark> marks) {
    /** A date, or a like value of the JDK, is made from numbers that the code never sees. */
    public enum Sort {
        WHOLE_NUMBER,
        FRACTION,
        DECIMAL,
        CHARACTER,
        TEXT,
        DATE,
        BYTES,
        SIZE,
        CALLS,
        CHOICE,
        NULL
    }

    /** A position that is worked out lies inside its array or text. An answer is what a stub gives back. */
    public enum Place {
        ARGUMENT,
        POSITION_IN_RANGE,
        RECEIVER,
        ANSWER
    }

    /** What may be true of a part. */
    public enum Mark {
        /** It lies inside an object or a collection. */
        NESTED,
        /** It is an argument of a method that takes only numbers and texts. */
        PLAIN_CALL,
        /** It is the first text that the method takes. */
        FIRST,
        /** It configures the code, as a rounding mode or a codec's alphabet does, and is not the data. */
        OPTION,
        /** A client of an endpoint chooses it. */
        FROM_CLIENT,
        /** The Javadoc or an annotation allows its odd value. */
        DOCUMENTED,
        /** The tests pass it, or an object that differs in one ordinary value. */
        LIKE_TESTS,
        /** The tests call the method, and build this object in another way. */
        UNLIKE_TESTS
    }

    boolean is(Sort other) {
        return sort == other;
    }

    boolean is(Mark mark) {
        return marks.contains(mark);
    }

    boolean needs(Oddity oddity) {
        return oddities.contains(oddity);
    }

    boolean isOrdinary() {
        return oddities.isEmpty();
    }

    boolean isAnswer() {
        return place == Place.ANSWER;
    }

    boolean isEmptyAnswer() {
        return isAnswer() && (needs(Oddity.EMPTY) || needs(Oddity.ZERO));
    }

    /** Whether the caller passes it as it is. */
    boolean isArgument() {
        return place == Place.ARGUMENT && !is(Mark.NESTED);
    }

    /** Whether it is a whole number that the caller chose. */
    boolean isNumber() {
        return is(Sort.WHOLE_NUMBER) && place != Place.POSITION_IN_RANGE;
    }

    boolean isContainer() {
        return is(Sort.SIZE) || is(Sort.BYTES);
    }

    /** Texts and dates come from outside a program, so a method must be ready for any. */
    boolean isData() {
        return is(Sort.TEXT) || is(Sort.DATE);
    }

    boolean takesLowerAndHigher() {
        return low == Response.PASSES && high == Response.PASSES;
    }
}
