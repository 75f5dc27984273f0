package io.github.propwise.model;

/** Why a law is believed, strongest first. */
public enum Evidence {
    /** Java requires it. */
    CONTRACT,
    /** The Javadoc promises it. */
    DOCUMENTED,
    /** One of the project's tests asserts it on constants. */
    EXAMPLE,
    /** It follows from the calls in the body and the law table. */
    STRUCTURE,
    /** The method's name suggests it. */
    NAME
}
