/** Results kept between runs, under a fingerprint of their inputs. */
@NullMarked
package io.github.propwise.internal.cache;

import org.jspecify.annotations.NullMarked;
