package io.github.propwise.internal.run;

import io.github.propwise.internal.report.Log;
import java.util.function.Consumer;

/** A log of plain lines, for where no build tool marks the level. */
public record LineLog(Consumer<String> lines) implements Log {
    @Override
    public synchronized void info(String message) {
        lines.accept(message);
    }

    @Override
    public void warn(String message) {
        info("warning: " + message);
    }

    @Override
    public void error(String message) {
        info("error: " + message);
    }
}
