package io.github.propwise.internal.run;

import io.github.propwise.internal.report.Log;
import java.util.function.Consumer;

/** A log of plain lines, for where no build tool marks the level. */
public record LineLog(Consumer<String> lines) implements Log {
    private static final String DETAIL_INDENT = "    ";

    @Override
    public synchronized void info(String message) {
        lines.accept(message);
    }

    @Override
    public void warn(String message) {
        info(marked("warning: ", message));
    }

    @Override
    public void error(String message) {
        info(marked("error: ", message));
    }

    /** Details stay unmarked, so that a reproducer or a dependency can be pasted. */
    private static String marked(String mark, String message) {
        return (message.startsWith(DETAIL_INDENT) ? " ".repeat(mark.length()) : mark) + message;
    }
}
