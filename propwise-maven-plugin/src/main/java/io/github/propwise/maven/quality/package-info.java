/** The quality goal: chooses the stages, and runs them side by side in other Maven processes. */
@NullMarked
package io.github.propwise.maven.quality;

import org.jspecify.annotations.NullMarked;
