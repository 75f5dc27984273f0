/** Puts the stages together for each goal. The Maven plugin, the command line and the library all come in here. */
@NullMarked
package io.github.propwise.internal.run;

import org.jspecify.annotations.NullMarked;
