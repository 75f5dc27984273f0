@NullMarked
package io.github.propwise.internal.jvm;

import org.jspecify.annotations.NullMarked;
