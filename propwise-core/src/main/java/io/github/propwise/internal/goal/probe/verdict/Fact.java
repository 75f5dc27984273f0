package io.github.propwise.internal.goal.probe.verdict;

/** What may be true of a failure as a whole. */
public enum Fact {
    THREW,
    /** It needs a certain reading of the clock, or a certain random number. */
    MOMENT,
    /** The method gave null, as its Javadoc allows. */
    DOCUMENTED_NULL,
    /** A call that the project's tests make fails in the same way. */
    TESTS_FAIL_TOO,
    /** The module calls the method, and catches this exception wherever it does. */
    CAUGHT,
    /** The method has a stub or reads files, either of which may never run dry. */
    ENDLESS_SOURCE,
    /** More than one call changed an input before the one that failed. */
    SEVERAL_CALLS,
    DIFFERENT_CALLS,
    /** A position was drawn without regard to what it points into. */
    LOOSE_POSITION,
    CONSTRUCTOR,
    /** The method's name says that it divides. */
    DIVIDES,
    /** Its class has a public check for the same arguments, and it is no such check itself. */
    VALIDATOR,
    CONJECTURE,
    TENTATIVE,
    /** The law must hold on every valid input, though nothing promises it. */
    SURE,
    PROMISED,
    /** The call should have thrown an exception that the contract names. */
    EXPECTS_EXCEPTION,
    /** The law is about calls that change an object. */
    MUTATES,
    UNSUPPORTED,
    /** A verb such as {@code encode} implies that nothing is lost. */
    CODEC,
    /** A verb such as {@code format} suggests a text that is read back. */
    WRITER,
    LOSSY,
    /** One object writes and another reads, so their settings have to agree. */
    TWO_OBJECTS,
    /** A name or the Javadoc speaks of a charset. */
    CHARSET,
    /** The Javadoc states a condition. */
    PRECONDITION,
    UNKNOWN_CONSTRAINT
}
