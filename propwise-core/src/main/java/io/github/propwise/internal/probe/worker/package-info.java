/** The code of a forked JVM that runs laws. */
@NullMarked
package io.github.propwise.internal.probe.worker;

import org.jspecify.annotations.NullMarked;
