package io.github.propwise.internal.probe.worker;

import io.github.propwise.internal.guard.agent.Guard;
import io.github.propwise.internal.guard.agent.Refusal;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The main class of the forked JVM: runs the jobs in its folder, and writes each result as it comes. */
public final class Worker {
    public static final String JOBS = "jobs.bin";
    public static final String RESULTS = "results.bin";

    private static final long STACK_BYTES = 1 << 20;
    /** A busy machine stretches the wall time of a law, but not its CPU time. */
    private static final int WALL_FACTOR = 10;

    private Worker() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException, InterruptedException {
        Guard.enter();
        Job.Batch batch;
        try (ObjectInputStream in = new ObjectInputStream(new BufferedInputStream(new FileInputStream(JOBS)))) {
            batch = (Job.Batch) in.readObject();
        }
        try (ObjectOutputStream out = new ObjectOutputStream(new FileOutputStream(RESULTS))) {
            for (Job job : batch.jobs()) {
                Harness harness = Class.forName(job.harness())
                        .asSubclass(Harness.class)
                        .getConstructor()
                        .newInstance();
                Result result = run(job, batch, harness);
                Refusal refusal = Guard.endLaw();
                if (refusal != null) {
                    result = Result.stopped(job.id(), refusal.reason());
                }
                out.writeObject(result);
                out.flush();
                if (result.isHung() || result.isRefused()) {
                    break;
                }
            }
        }
        Guard.halt(0);
    }

    private static Result run(Job job, Job.Batch batch, Harness harness) throws InterruptedException {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        Search search = new Search(job, batch, harness, () -> clock.getCurrentThreadCpuTime() / 1e9);
        FutureTask<Result> task = new FutureTask<>(search::run);
        Thread thread = new Thread(null, task, "law", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        long start = System.nanoTime();
        while (clock.getThreadCpuTime(thread.getId()) / 1e9 < 2.0 * batch.seconds() + 0.5
                && (System.nanoTime() - start) / 1e9 < (double) WALL_FACTOR * batch.seconds()) {
            try {
                return task.get(100, TimeUnit.MILLISECONDS);
            } catch (ExecutionException e) {
                return Result.stopped(
                        job.id(),
                        e.getCause() instanceof OutOfMemoryError
                                ? Result.NO_MEMORY
                                : "the search failed: " + e.getCause());
            } catch (TimeoutException stillRunning) {
                // The loop looks at the clocks again.
            }
        }
        return Result.stopped(job.id(), Result.HUNG + search.onLastInput());
    }
}
