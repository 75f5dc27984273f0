package io.github.propwise.internal.input;

/** The limits of a number, or of the size of a text or a collection. */
record Domain(long min, long max) {
    static final Domain ALL = new Domain(Long.MIN_VALUE, Long.MAX_VALUE);

    /** A limit that would leave nothing is taken for a misreading, and ignored. */
    Domain atLeast(long limit) {
        return limit > max ? this : new Domain(Math.max(min, limit), max);
    }

    Domain atMost(long limit) {
        return limit < min ? this : new Domain(min, Math.min(max, limit));
    }

    Domain within(Domain other) {
        return atLeast(other.min).atMost(other.max);
    }

    boolean contains(double value) {
        return (min == Long.MIN_VALUE || value >= (double) min) && (max == Long.MAX_VALUE || value <= (double) max);
    }
}
