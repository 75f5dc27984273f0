@NullMarked
package io.github.propwise.internal.report;

import org.jspecify.annotations.NullMarked;
