/** Chooses a generator for a type. */
@NullMarked
package io.github.propwise.internal.input.value;

import org.jspecify.annotations.NullMarked;
