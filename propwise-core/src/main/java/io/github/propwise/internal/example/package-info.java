@NullMarked
package io.github.propwise.internal.example;

import org.jspecify.annotations.NullMarked;
