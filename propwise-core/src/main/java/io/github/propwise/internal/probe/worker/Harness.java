package io.github.propwise.internal.probe.worker;

import io.github.propwise.internal.search.Recipe;

/** The compiled code of some laws and of their generators. Subclasses are generated, in the package of the subject. */
public abstract class Harness implements Recipe.Makers {
    public abstract void check(int law, Object[] inputs, Attempt attempt) throws Throwable;
}
