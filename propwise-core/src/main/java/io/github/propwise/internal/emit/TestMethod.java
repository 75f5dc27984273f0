package io.github.propwise.internal.emit;

/** One test of a generated class. */
sealed interface TestMethod permits Property, RecordedTable {
    String name();
}
