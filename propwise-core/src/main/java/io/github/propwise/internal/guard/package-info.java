/** Builds the Java agent that contains the user's code. The agent's own classes are in {@code agent}. */
@NullMarked
package io.github.propwise.internal.guard;

import org.jspecify.annotations.NullMarked;
