@NullMarked
package io.github.propwise.internal.cli;

import org.jspecify.annotations.NullMarked;
