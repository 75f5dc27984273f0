/** Runs PropWise from Java. Start at {@link io.github.propwise.PropWise}. */
@NullMarked
package io.github.propwise;

import org.jspecify.annotations.NullMarked;
