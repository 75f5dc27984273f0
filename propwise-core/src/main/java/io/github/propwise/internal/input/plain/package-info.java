/** Generators of numbers and texts. */
@NullMarked
package io.github.propwise.internal.input.plain;

import org.jspecify.annotations.NullMarked;
