/** The comparison itself, in the forked JVM. */
@NullMarked
package io.github.propwise.internal.diff.worker;

import org.jspecify.annotations.NullMarked;
