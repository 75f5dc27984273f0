/** Runs the rules over a class. */
@NullMarked
package io.github.propwise.internal.law.infer;

import org.jspecify.annotations.NullMarked;
