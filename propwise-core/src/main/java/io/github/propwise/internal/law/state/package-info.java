@NullMarked
package io.github.propwise.internal.law.state;

import org.jspecify.annotations.NullMarked;
