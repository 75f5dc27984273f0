@NullMarked
package io.github.propwise.internal.probe.worker;

import org.jspecify.annotations.NullMarked;
