/** What the code, its annotations and its Javadoc ask of a parameter's values. */
@NullMarked
package io.github.propwise.internal.input.constraint;

import org.jspecify.annotations.NullMarked;
