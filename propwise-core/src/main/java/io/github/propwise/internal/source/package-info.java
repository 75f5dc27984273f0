/** Declarations, lines and Javadoc, read from source with JavaParser. */
@NullMarked
package io.github.propwise.internal.source;

import org.jspecify.annotations.NullMarked;
