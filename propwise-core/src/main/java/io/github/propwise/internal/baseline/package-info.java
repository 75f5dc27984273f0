@NullMarked
package io.github.propwise.internal.baseline;

import org.jspecify.annotations.NullMarked;
