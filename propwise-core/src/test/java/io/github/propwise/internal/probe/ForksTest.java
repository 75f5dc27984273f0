package io.github.propwise.internal.probe;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.propwise.internal.coverage.ClassPath;
import io.github.propwise.internal.jvm.Jdk;
import io.github.propwise.internal.jvm.Scratch;
import io.github.propwise.internal.probe.worker.Reply;
import io.github.propwise.internal.probe.worker.Task;
import io.github.propwise.internal.probe.worker.Workbench;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ForksTest {
    /** Tells which process ran it. */
    record Pid(int id, boolean leavesSpinner) implements Task<Long> {
        @Override
        public Long run(Workbench bench) {
            if (leavesSpinner) {
                Thread spinner = new Thread(() -> {
                    while (!Thread.interrupted()) {
                        Thread.onSpinWait();
                    }
                });
                spinner.start();
                while (ManagementFactory.getThreadMXBean().getThreadCpuTime(spinner.getId()) < 1_100_000_000L) {
                    Thread.onSpinWait();
                }
            }
            return ProcessHandle.current().pid();
        }
    }

    @Test
    void aThreadThatNeverRestsIsLeftBehindWithItsJvm(@TempDir Path directory) {
        Forks forks = new Forks(
                new Jdk(Path.of(System.getProperty("java.home")), 17, false),
                new ClassPath(List.of(), List.of(), List.of(), List.of()),
                directory,
                new ProbeSettings(50, 42, 100, 60, 600, "64m", true),
                progress -> {});
        forks.add(Scratch.locations(Pid.class));

        Map<Integer, Reply<Long>> replies = forks.run(
                List.of(new Pid(0, false), new Pid(1, true), new Pid(2, false)),
                Instant.now().plusSeconds(600));

        assertThat(replies.get(1).result()).isEqualTo(replies.get(0).result());
        assertThat(replies.get(2).result())
                .isNotNull()
                .isNotEqualTo(replies.get(1).result());
    }
}
