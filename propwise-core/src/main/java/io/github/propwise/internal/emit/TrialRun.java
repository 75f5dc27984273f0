package io.github.propwise.internal.emit;

import io.github.propwise.internal.probe.worker.Worker;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Timer;
import java.util.TimerTask;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** The main class of the JVM that tries new tests. It notes each test as it starts and as it passes. */
final class TrialRun implements TestExecutionListener {
    static final String TESTS = "tests.txt";
    static final String NOTES = "notes.txt";
    static final String STARTED = "started ";
    static final String PASSED = "passed ";
    private static final long LIMIT_MILLIS = 20_000;

    private final PrintStream notes;
    private final Timer watchdog = new Timer(true);
    private @Nullable TimerTask alarm;

    private TrialRun(PrintStream notes) {
        this.notes = notes;
    }

    /** Reads one {@code class#method} a line. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        Worker.haltWithParent();
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request()
                .configurationParameter("jqwik.database", "")
                .configurationParameter("jqwik.shrinking.default", "OFF")
                .configurationParameter("jqwik.reporting.onlyFailures", "true")
                .enableImplicitConfigurationParameters(false);
        for (String test : Files.readAllLines(Path.of(TESTS))) {
            Class<?> type = Class.forName(test.substring(0, test.indexOf('#')));
            Stream.of(type.getDeclaredMethods())
                    .filter(it -> test.endsWith("#" + it.getName()))
                    .forEach(it -> request.selectors(DiscoverySelectors.selectMethod(type, it)));
        }
        LauncherFactory.create()
                .execute(
                        request.build(),
                        new TrialRun(new PrintStream(new FileOutputStream(NOTES), true, StandardCharsets.UTF_8)));
        Runtime.getRuntime().halt(0);
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (test.isTest()) {
            note(STARTED, test);
            alarm = new TimerTask() {
                @Override
                public void run() {
                    Runtime.getRuntime().halt(1);
                }
            };
            watchdog.schedule(alarm, LIMIT_MILLIS);
        }
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (alarm != null) {
            alarm.cancel();
        }
        if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
            note(PASSED, test);
        }
        result.getThrowable().ifPresent(thrown -> System.err.println(test.getDisplayName() + ": " + thrown));
    }

    private void note(String what, TestIdentifier test) {
        if (test.getSource().orElse(null) instanceof MethodSource source) {
            notes.println(what + source.getClassName() + "#" + source.getMethodName());
        }
    }
}
