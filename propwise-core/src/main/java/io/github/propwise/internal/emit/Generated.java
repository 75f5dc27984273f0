package io.github.propwise.internal.emit;

import io.github.propwise.model.Finding;
import java.nio.file.Path;
import java.util.List;

/** What a run wrote: the files that it changed, and how many properties it added, {@code disabled} ones among them. */
public record Generated(List<Path> files, int properties, int disabled, List<Finding> findings) {}
