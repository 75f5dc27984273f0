/** Sets a build up for PropWise, by adding to its POMs. */
@NullMarked
package io.github.propwise.maven.init;

import org.jspecify.annotations.NullMarked;
