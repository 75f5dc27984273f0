package io.github.propwise.internal.law;

import java.util.function.Consumer;

/** Infers one kind of law for a method. */
interface Rule {
    void infer(Site site, Consumer<Law> found);
}
