package io.github.propwise.internal.probe.worker;

import io.github.propwise.internal.guard.agent.Guard;
import io.github.propwise.internal.guard.agent.Refusal;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;

/** The main class of the forked JVM: runs the batch in its folder, and writes each reply as it comes. */
public final class Worker {
    public static final String BATCH = "batch.bin";
    public static final String REPLIES = "replies.bin";

    private Worker() {}

    /** Whether a call is still running, so that the tasks after this one need a new JVM. */
    public static boolean endsAfter(Task<?> task, Reply<?> reply) {
        Stop stop = reply.stop();
        return task.abandonsCall()
                || (stop != null && (stop.kind() == Stop.Kind.HUNG || stop.kind() == Stop.Kind.LEAKED));
    }

    public static void main(String[] arguments) throws IOException, ClassNotFoundException, InterruptedException {
        Guard.enter();
        Batch batch;
        try (ObjectInputStream in = new ObjectInputStream(new BufferedInputStream(new FileInputStream(BATCH)))) {
            batch = (Batch) in.readObject();
        }
        Workbench bench = new Workbench(batch);
        try (ObjectOutputStream out = new ObjectOutputStream(new BufferedOutputStream(new FileOutputStream(REPLIES)))) {
            for (Task<?> task : batch.tasks()) {
                Moment.USUAL.enter();
                Reply<?> reply = new Watchdog(bench, batch.callSeconds()).run(task);
                Refusal refusal = Guard.endLaw();
                if (refusal != null && !endsAfter(task, reply)) {
                    Stop.Kind kind = refusal.kind() == Refusal.Kind.THREADS ? Stop.Kind.LEAKED : Stop.Kind.REFUSED;
                    reply = Reply.stopped(task.id(), new Stop(kind, refusal.reason()));
                }
                out.writeObject(reply);
                out.flush();
                if (endsAfter(task, reply)) {
                    break;
                }
                bench.tidy(reply.stop() != null);
            }
        }
        Guard.halt(0);
    }
}
