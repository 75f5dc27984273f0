/** An effect summary for each method, from its bytecode and that of everything it calls. */
@NullMarked
package io.github.propwise.internal.purity;

import org.jspecify.annotations.NullMarked;
