package io.github.propwise.maven;

import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;

/**
 * Maven's build cache extension skips a goal when the module's files are the same as in a build that passed. It does not
 * see {@code -D}, so a run that {@code changedSince} narrowed or {@code skip} dropped would stand in for a whole one.
 */
final class BuildCache {
    private static final String SKIP_SAVE = "maven.build.cache.skipSave";

    private BuildCache() {}

    /** Keeps the module out of the cache when a setting comes from outside its POM. */
    static void guard(MavenSession session) {
        boolean adjusted = Stream.of(session.getUserProperties(), session.getSystemProperties())
                .anyMatch(properties -> properties.stringPropertyNames().stream()
                        .anyMatch(name -> name.startsWith("propwise.")
                                && !properties.getProperty(name).isBlank()));
        if (adjusted) {
            exclude(session);
        }
    }

    /** The extension reads this only after the module's last goal, and it holds for the modules that follow too. */
    static void exclude(MavenSession session) {
        session.getUserProperties().setProperty(SKIP_SAVE, "true");
    }
}
