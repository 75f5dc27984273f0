package io.github.propwise.internal.emit;

/** How tests are written. {@code writeUnsafe} asks for the laws that were not safe to run too. */
public record TestSettings(TestLibrary library, int tries, long seed, int shrinkLimit, boolean writeUnsafe) {
    Backend backend() {
        return library == TestLibrary.JQWIK ? new Jqwik(this) : new QuickTheories(this);
    }
}
