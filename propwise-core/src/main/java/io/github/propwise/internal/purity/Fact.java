package io.github.propwise.internal.purity;

import org.jspecify.annotations.Nullable;

/**
 * A trait that a method has by its own instructions.
 *
 * @param detail for {@link Trait#UNKNOWN} and {@link Trait#STRAY_WRITE}, the id of the call
 * @param written the static field that it writes or writes through
 * @param harmless whether it is I/O that only reads, or prints to the console
 */
record Fact(Trait trait, String detail, @Nullable Field written, boolean harmless) {
    Fact(Trait trait, String detail, @Nullable Field written) {
        this(trait, detail, written, false);
    }

    static Fact harmlessIo(String detail) {
        return new Fact(Trait.IO, detail, null, true);
    }

    static Fact of(Trait trait) {
        return new Fact(trait, trait.text(), null);
    }

    static Fact strayWrite(Member call) {
        return new Fact(Trait.STRAY_WRITE, call.id(), null);
    }

    static Fact unresolved(Member call) {
        return new Fact(Trait.UNKNOWN, call.id(), null);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Fact it && trait == it.trait && harmless == it.harmless && detail.equals(it.detail);
    }

    @Override
    public int hashCode() {
        return detail.hashCode();
    }
}
