package io.github.propwise.internal.probe;

import io.github.propwise.internal.coverage.MethodRef;
import io.github.propwise.internal.input.Plan;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.probe.worker.CompiledLaw;
import io.github.propwise.internal.probe.worker.LawSearch;
import io.github.propwise.internal.probe.worker.Reply;
import io.github.propwise.internal.probe.worker.Result;
import io.github.propwise.internal.program.Program;
import io.github.propwise.model.Evidence;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** Has workers search for the inputs that break laws. */
record LawSearches(Program program, ProbeSettings settings, Consumer<String> progress) {
    /** Takes and gives by the laws' ids. A law that the timeout cut off has no reply. */
    Map<Integer, Reply<Result>> run(Map<Integer, Plan.Ready> plans) {
        if (plans.isEmpty()) {
            return Map.of();
        }
        Instant deadline = Instant.now().plusSeconds(settings.timeoutSeconds());
        Harnesses harnesses = new Harnesses();
        List<LawSearch> tasks = new ArrayList<>();
        plans.forEach((id, plan) ->
                tasks.add(task(id, plan, harnesses.in(plan.law().subject().packageName()))));
        try (HarnessRunner runner = new HarnessRunner(program, harnesses, settings, progress)) {
            return runner.run(tasks, deadline);
        }
    }

    private LawSearch task(int id, Plan.Ready plan, HarnessClass harness) {
        Law law = plan.law();
        boolean crashes = law.kind().isCrashOnly();
        CompiledLaw compiled = new CompiledLaw(
                id,
                harness.name,
                harness.add(id, plan),
                !plan.check().commands().isEmpty(),
                crashes,
                crashes ? new Excuses(program).of(plan) : Set.of());
        List<MethodRef> methods = law.methods().stream()
                .map(it -> new MethodRef(it.owner(), it.name(), Objects.toString(it.descriptor())))
                .toList();
        return new LawSearch(
                compiled,
                strategy(law),
                methods,
                List.of(),
                settings.effort(),
                settings.seed(),
                settings.shrinkLimit());
    }

    private static LawSearch.Strategy strategy(Law law) {
        if (law.evidence() == Evidence.OBSERVED) {
            return LawSearch.Strategy.CONJECTURE;
        }
        return law.kind().isContract() ? LawSearch.Strategy.CONTRACT : LawSearch.Strategy.PLAIN;
    }
}
