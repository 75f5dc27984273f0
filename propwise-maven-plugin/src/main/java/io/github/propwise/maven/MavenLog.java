package io.github.propwise.maven;

import io.github.propwise.internal.terminal.Log;

/** Passes the console report's lines to Maven. */
record MavenLog(org.apache.maven.plugin.logging.Log log) implements Log {
    @Override
    public void info(String line) {
        log.info(line);
    }

    @Override
    public void warn(String line) {
        log.warn(line);
    }

    @Override
    public void error(String line) {
        log.error(line);
    }
}
