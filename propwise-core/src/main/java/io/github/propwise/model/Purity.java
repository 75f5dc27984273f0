package io.github.propwise.model;

/** Whether a method has effects. */
public enum Purity {
    /** The result depends only on the arguments and the receiver, and nothing that a caller can observe changes. */
    PURE,
    /** No effect was found, but some call could not be followed. */
    UNKNOWN,
    /** It has a known effect. */
    IMPURE
}
