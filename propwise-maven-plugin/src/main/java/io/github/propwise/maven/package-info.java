@NullMarked
package io.github.propwise.maven;

import org.jspecify.annotations.NullMarked;
