/** Reads what each tool reported. */
@NullMarked
package io.github.propwise.maven.quality.findings;

import org.jspecify.annotations.NullMarked;
