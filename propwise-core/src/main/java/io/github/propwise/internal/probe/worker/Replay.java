package io.github.propwise.internal.probe.worker;

import io.github.propwise.internal.coverage.Marks;
import java.util.List;

/** Runs a reproducer once, and tells whether it throws. */
public record Replay(int id, String harness, boolean abandonsCall) implements Task<Boolean> {
    @Override
    public Boolean run(Workbench bench) throws ReflectiveOperationException {
        Marks.clear();
        Harness compiled = bench.harness(bench.code(), harness);
        try {
            compiled.check(id, new Object[0], new Attempt(List.of(), null));
            return false;
        } catch (Throwable thrown) {
            return !(thrown instanceof LinkageError);
        }
    }
}
