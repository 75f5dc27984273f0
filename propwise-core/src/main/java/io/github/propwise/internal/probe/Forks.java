package io.github.propwise.internal.probe;

import io.github.propwise.PropWiseException;
import io.github.propwise.internal.jvm.Jdk;
import io.github.propwise.internal.jvm.Scratch;
import io.github.propwise.internal.probe.worker.Job;
import io.github.propwise.internal.probe.worker.Result;
import io.github.propwise.internal.probe.worker.Worker;
import io.github.propwise.internal.project.Workers;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.StreamCorruptedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** Runs jobs in worker JVMs, one for each core. A JVM that dies or hangs costs the job that it was on. */
record Forks(Jdk jdk, List<Path> classpath, Path folder, ProbeSettings settings, Consumer<String> progress) {
    private static final int MAX_BATCH = 250;
    private static final int MAX_JVMS = 4;
    private static final Duration QUIET = Duration.ofSeconds(10);

    /** Jobs that the deadline cut off have no result. */
    Map<Integer, Result> run(List<Job> jobs, Instant deadline) {
        int jvms = Math.min(MAX_JVMS, Runtime.getRuntime().availableProcessors());
        int size = Math.max(20, Math.min(MAX_BATCH, jobs.size() / jvms + 1));
        Map<Integer, Result> results = new ConcurrentHashMap<>();
        try (Workers threads = new Workers(jvms)) {
            List<Future<Boolean>> batches = new ArrayList<>();
            for (int from = 0; from < jobs.size(); from += size) {
                List<Job> batch = jobs.subList(from, Math.min(jobs.size(), from + size));
                batches.add(threads.start(() -> finish(batch, deadline, results)));
            }
            Instant heard = Instant.now();
            for (Future<Boolean> batch : batches) {
                Workers.await(batch);
                if (results.size() < jobs.size() && Instant.now().isAfter(heard.plus(QUIET))) {
                    progress.accept(String.format(Locale.ROOT, "%,d of %,d laws run", results.size(), jobs.size()));
                    heard = Instant.now();
                }
            }
        }
        return results;
    }

    private boolean finish(List<Job> batch, Instant deadline, Map<Integer, Result> results)
            throws IOException, ClassNotFoundException {
        List<Job> rest = batch;
        while (!rest.isEmpty() && Instant.now().isBefore(deadline)) {
            Path home = Scratch.folder(folder.resolve("jvm" + rest.get(0).id()));
            try (ObjectOutputStream out = new ObjectOutputStream(
                    new BufferedOutputStream(Files.newOutputStream(home.resolve(Worker.JOBS))))) {
                out.writeObject(new Job.Batch(
                        List.copyOf(rest),
                        settings.tries(),
                        settings.seed(),
                        settings.shrinkLimit(),
                        settings.lawTimeoutSeconds()));
            }
            jdk.run(
                    classpath,
                    settings.heap(),
                    List.of(Worker.class.getName()),
                    home,
                    Duration.between(Instant.now(), deadline));
            boolean inTime = Instant.now().isBefore(deadline);
            if (inTime && !Files.exists(home.resolve(Worker.RESULTS))) {
                throw new PropWiseException(
                        "The JVM for the probe did not start: " + Jdk.log(home).strip());
            }
            List<Result> done = new ArrayList<>(read(home.resolve(Worker.RESULTS)));
            boolean hung = !done.isEmpty()
                    && (done.get(done.size() - 1).isHung()
                            || done.get(done.size() - 1).isRefused());
            if (inTime && !hung && done.size() < rest.size()) {
                done.add(Result.stopped(rest.get(done.size()).id(), "it ended its JVM"));
            }
            done.forEach(result -> results.put(result.id(), result));
            rest = rest.subList(done.size(), rest.size());
        }
        return rest.isEmpty();
    }

    private static List<Result> read(Path file) throws IOException, ClassNotFoundException {
        List<Result> results = new ArrayList<>();
        try (ObjectInputStream in = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            while (true) {
                results.add((Result) in.readObject());
            }
        } catch (EOFException | StreamCorruptedException | NoSuchFileException endOfResults) {
            return results;
        }
    }
}
