package io.github.propwise.internal.mutation.worker;

import io.github.propwise.internal.probe.worker.CompiledLaw;
import io.github.propwise.internal.probe.worker.LawTarget;
import io.github.propwise.internal.probe.worker.Task;
import io.github.propwise.internal.probe.worker.Workbench;
import io.github.propwise.internal.search.Runs;
import io.github.propwise.internal.search.Shape;

/** Tells which share of a test's tries would count, if it drew its inputs from the given shape. */
public record ValidShare(CompiledLaw law, Shape.Tuple drawn, long seed) implements Task<Double> {
    @Override
    public int id() {
        return law.id();
    }

    @Override
    public Double run(Workbench bench) throws ReflectiveOperationException {
        Runs runs = new Runs(new LawTarget(law, bench.harness(bench.code(), law.harness()), bench), false);
        long valid = DrawnSamples.draw(drawn, runs, seed).stream()
                .filter(input -> runs.run(input).isValid())
                .count();
        return (double) valid / DrawnSamples.TRIES;
    }
}
