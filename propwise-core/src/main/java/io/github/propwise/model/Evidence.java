package io.github.propwise.model;

/** Why a law is believed, strongest first. */
public enum Evidence {
    /** Java requires it. */
    CONTRACT,
    /** The project's test sources state it as a static boolean method. */
    DECLARED,
    /** The Javadoc promises it. */
    DOCUMENTED,
    /** One of the project's tests asserts it on constants. */
    EXAMPLE,
    /** It follows from the calls in the body and the law table. */
    STRUCTURE,
    /** The method's name suggests it. */
    NAME,
    /** The types allow it, and it held on ordinary inputs. */
    OBSERVED
}
