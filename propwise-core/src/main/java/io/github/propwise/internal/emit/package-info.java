@NullMarked
package io.github.propwise.internal.emit;

import org.jspecify.annotations.NullMarked;
