package io.github.propwise.internal.mutation.worker;

import io.github.propwise.internal.probe.worker.CompiledLaw;
import io.github.propwise.internal.probe.worker.LawTarget;
import io.github.propwise.internal.probe.worker.Task;
import io.github.propwise.internal.probe.worker.Workbench;
import io.github.propwise.internal.search.Recipe;
import io.github.propwise.internal.search.Runs;
import io.github.propwise.internal.search.Shape;
import java.io.Serializable;
import java.util.List;

/** Tells which share of a test's tries would count, if it drew its inputs from the given shape. */
public record ValidShare(CompiledLaw law, Shape.Tuple drawn, long seed) implements Task<ValidShare.Shares> {
    /** Of the tries, those whose inputs could be built, and those that the law then accepted. */
    public record Shares(double built, double valid) implements Serializable {}

    @Override
    public int id() {
        return law.id();
    }

    @Override
    public Shares run(Workbench bench) throws ReflectiveOperationException {
        Runs runs = new Runs(new LawTarget(law, bench.harness(bench.code(), law.harness()), bench), false);
        List<Recipe> built = DrawnSamples.draw(drawn, runs, seed);
        long valid = built.stream().filter(input -> runs.run(input).isValid()).count();
        return new Shares((double) built.size() / DrawnSamples.TRIES, (double) valid / DrawnSamples.TRIES);
    }
}
