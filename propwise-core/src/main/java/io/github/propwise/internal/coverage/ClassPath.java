package io.github.propwise.internal.coverage;

import java.io.Serializable;
import java.net.URI;
import java.util.List;

/**
 * One version of the user's code, as jars and folders.
 *
 * @param measured the module's own classes, which get probes
 * @param beside classes that share the module's packages, such as harnesses and tests
 * @param packages the module's packages, with slashes
 */
public record ClassPath(List<URI> measured, List<URI> beside, List<URI> dependencies, List<String> packages)
        implements Serializable {}
