/** Where console lines go. */
@NullMarked
package io.github.propwise.internal.terminal;

import org.jspecify.annotations.NullMarked;
