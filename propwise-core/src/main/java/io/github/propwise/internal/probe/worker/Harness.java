package io.github.propwise.internal.probe.worker;

import org.jspecify.annotations.Nullable;

/** The compiled code of some laws and of their generators. Subclasses are generated, in the package of the subject. */
public abstract class Harness {
    public abstract @Nullable Object make(int maker, Object[] parts) throws Throwable;

    public abstract void check(int law, Object[] inputs, Attempt attempt) throws Throwable;
}
