/** The seven patterns and the inverse pairs. */
@NullMarked
package io.github.propwise.internal.pattern;

import org.jspecify.annotations.NullMarked;
