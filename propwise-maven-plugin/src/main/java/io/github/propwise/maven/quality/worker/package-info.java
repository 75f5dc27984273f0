/** The code of a worker: a Maven process that runs the goals of one stage and module at a time. */
@NullMarked
package io.github.propwise.maven.quality.worker;

import org.jspecify.annotations.NullMarked;
