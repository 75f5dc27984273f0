package io.github.propwise.internal.run;

import io.github.propwise.model.Finding;
import io.github.propwise.model.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The stages of one run. Each is timed from the end of the one before. */
final class Stages {
    private final List<Stage> stages = new ArrayList<>();
    private final Listener listener;
    private long start = System.nanoTime();

    Stages(Listener listener) {
        this.listener = listener;
    }

    void finish(String name, String summary) {
        finish(name, summary, List.of());
    }

    void finish(String name, String summary, List<Finding> findings) {
        boolean failed = findings.stream().anyMatch(finding -> finding.severity() == Finding.Severity.ERROR);
        add(name, failed ? Stage.Status.FAILED : Stage.Status.OK, summary, findings);
    }

    void skip(String name, String reason) {
        add(name, Stage.Status.SKIPPED, reason, List.of());
    }

    void add(String name, Stage.Status status, String summary, List<Finding> findings) {
        long now = System.nanoTime();
        Stage stage = new Stage(name, status, summary, (now - start) / 1_000_000, findings);
        start = now;
        stages.add(stage);
        listener.finished(stage);
    }

    void progress(String message) {
        listener.progress(message);
    }

    boolean has(String name) {
        return stages.stream().anyMatch(stage -> stage.name().equals(name));
    }

    boolean hasFailed() {
        return stages.stream().anyMatch(stage -> stage.status() == Stage.Status.FAILED);
    }

    List<Stage> all() {
        return stages;
    }

    static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
