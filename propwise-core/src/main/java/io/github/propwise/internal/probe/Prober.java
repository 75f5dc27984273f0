package io.github.propwise.internal.probe;

import io.github.propwise.internal.input.Plan;
import io.github.propwise.internal.jvm.Jdk;
import io.github.propwise.internal.jvm.Scratch;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.law.Literal;
import io.github.propwise.internal.probe.worker.Job;
import io.github.propwise.internal.probe.worker.Result;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.Program;
import io.github.propwise.internal.project.Project;
import io.github.propwise.internal.purity.Purities;
import io.github.propwise.model.LawReport;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs laws against the compiled code, in other JVMs. */
public final class Prober {
    public static final String UNCOMPILED = "its check does not compile: ";

    private static final int ENOUGH_VALID = 10;
    private static final Duration REPLAY_LIMIT = Duration.ofMinutes(5);

    private final Program program;
    private final Gate gate;
    private final Verdicts verdicts;
    private final ProbeSettings settings;
    private final Consumer<String> progress;

    public Prober(Program program, Purities purities, ProbeSettings settings, Consumer<String> progress) {
        this.program = program;
        this.gate = new Gate(purities, settings.runUnknown());
        this.verdicts = new Verdicts(program);
        this.settings = settings;
        this.progress = progress;
    }

    /** One outcome for each plan, in their order, and then the {@link PlainCase}s that held where their law did not. */
    public List<Outcome> probe(List<Plan> plans) {
        List<Plan> all = new ArrayList<>(plans);
        List<Integer> wholes = new ArrayList<>();
        for (int id = 0; id < plans.size(); id++) {
            if (plans.get(id) instanceof Plan.Ready plan
                    && all.addAll(PlainCase.of(plan).stream().toList())) {
                wholes.add(id);
            }
        }
        List<Outcome> outcomes = outcomes(all);
        List<Outcome> told = new ArrayList<>(outcomes.subList(0, plans.size()));
        for (int i = 0; i < wholes.size(); i++) {
            if (outcomes.get(plans.size() + i) instanceof Outcome.Held plain
                    && !(outcomes.get(wholes.get(i)) instanceof Outcome.Held)) {
                told.add(plain);
            }
        }
        return told;
    }

    private List<Outcome> outcomes(List<Plan> plans) {
        Instant deadline = Instant.now().plusSeconds(settings.timeoutSeconds());
        Map<Integer, Outcome> outcomes = new TreeMap<>();
        Harnesses harnesses = new Harnesses();
        List<Job> jobs = new ArrayList<>();
        for (int id = 0; id < plans.size(); id++) {
            if (plans.get(id) instanceof Plan.Ready plan) {
                String objection = gate.objection(plan);
                if (objection == null) {
                    jobs.add(job(id, plan, harnesses.in(plan.law().subject().packageName())));
                } else {
                    outcomes.put(id, new Outcome.NotRun(plan, true, objection));
                }
            } else if (plans.get(id) instanceof Plan.Unbuildable plan) {
                outcomes.put(id, new Outcome.NotRun(plan, false, plan.reason()));
            }
        }
        Map<Integer, Result> results = run(harnesses, jobs, deadline);
        jobs.forEach(job -> outcomes.put(job.id(), outcome((Plan.Ready) plans.get(job.id()), results.get(job.id()))));
        replay(outcomes);
        return List.copyOf(outcomes.values());
    }

    private Job job(int id, Plan.Ready plan, HarnessClass harness) {
        boolean crashes = plan.law().kind().isCrashOnly();
        boolean commands = !plan.check().commands().isEmpty();
        return new Job(
                id,
                harness.name,
                harness.add(id, plan),
                commands,
                crashes,
                plan.law().kind().isContract(),
                crashes ? new Excuses(program).of(plan) : Set.of());
    }

    private Map<Integer, Result> run(Harnesses harnesses, List<Job> jobs, Instant deadline) {
        if (jobs.isEmpty()) {
            return Map.of();
        }
        Project project = program.project();
        try (Scratch scratch = Scratch.open(project, "probe")) {
            Path classes = scratch.root().resolve("classes");
            List<Path> classpath = Scratch.classpath(
                    project,
                    Stream.concat(Stream.of(classes), scratch.libraries("quicktheories").stream())
                            .toList());
            Jdk jdk = Jdk.of(project);
            Map<Integer, String> errors = harnesses.compile(jdk, classpath, classes);
            List<Job> compiled =
                    jobs.stream().filter(job -> !errors.containsKey(job.id())).toList();
            Map<Integer, Result> results = new HashMap<>(
                    new Forks(jdk, classpath, scratch.root(), settings, progress).run(compiled, deadline));
            errors.forEach((id, message) -> results.put(id, Result.uncompiled(id, message)));
            return results;
        }
    }

    private Outcome outcome(Plan.Ready plan, @Nullable Result result) {
        if (result == null || result.isUncompiled()) {
            return new Outcome.NotRun(
                    plan, false, result == null ? "the run's timeout came first" : UNCOMPILED + result.stopped());
        }
        if (result.isRefused()) {
            return new Outcome.NotRun(plan, false, String.valueOf(result.stopped()));
        }
        List<Integer> sizes = result.sizes();
        LawReport.Trial trial = new LawReport.Trial(
                result.tries(), result.valid(), sizes.get(0), sizes.get(1), sizes.get(2), settings.seed());
        Result.Failure failure = result.failure();
        if (failure != null) {
            Reproducer reproducer = new Reproducer(program, plan, failure);
            Judged judged = verdicts.judge(plan, failure, reproducer.inputs());
            String cause = cause(plan.law(), failure);
            LawReport.Counterexample counterexample = new LawReport.Counterexample(
                    reproducer.inputs(), oneLine(failure.expected()), oneLine(failure.observed()), cause);
            return new Outcome.Broken(
                    plan,
                    trial,
                    result.rejections(),
                    judged.verdict(),
                    judged.why(),
                    counterexample,
                    reproducer.example(),
                    reproducer.text());
        }
        if (result.stopped() != null) {
            return new Outcome.Inconclusive(plan, trial, result.rejections(), oneLine(result.stopped()));
        }
        // A small domain is used up in few tries.
        boolean enough = result.valid() >= ENOUGH_VALID || (result.valid() > 0 && 2 * result.valid() >= result.tries());
        return enough
                ? new Outcome.Held(plan, trial, result.rejections())
                : new Outcome.Inconclusive(
                        plan,
                        trial,
                        result.rejections(),
                        "only " + result.valid() + " of " + result.tries() + " inputs were valid");
    }

    private static String oneLine(String text) {
        return Literal.ascii(text).replace("\n", "\\n").replace("\r", "\\r");
    }

    /** The place that threw, or else the method, which for round trips is the way back that they share. */
    private static String cause(Law law, Result.Failure failure) {
        if (!failure.frame().isEmpty()) {
            return failure.exception() + " at " + failure.frame();
        }
        MethodInfo method = law.methods().get(law.kind().isRoundTrip() ? 1 : 0);
        return law.kind() + " " + law.subject().name() + "#" + method.name();
    }

    /** A break stands only if its reproducer, compiled as it is shown, throws in a new JVM. */
    private void replay(Map<Integer, Outcome> outcomes) {
        Harnesses harnesses = new Harnesses();
        List<Job> jobs = new ArrayList<>();
        outcomes.forEach((id, outcome) -> {
            if (outcome instanceof Outcome.Broken broken) {
                HarnessClass harness =
                        harnesses.in(broken.plan().law().subject().packageName());
                jobs.add(
                        new Job(id, harness.name, harness.add(id, broken.reproducer()), false, false, false, Set.of()));
            }
        });
        Map<Integer, Result> results = run(harnesses, jobs, Instant.now().plus(REPLAY_LIMIT));
        for (Job job : jobs) {
            Result result = results.get(job.id());
            if ((result == null || result.failure() == null)
                    && outcomes.get(job.id()) instanceof Outcome.Broken broken) {
                String why = result != null && result.isUncompiled()
                        ? "does not compile: " + result.stopped()
                        : "did not fail again";
                outcomes.put(
                        job.id(),
                        new Outcome.Inconclusive(
                                broken.plan(),
                                broken.trial(),
                                broken.rejections(),
                                "it broke once, but its reproducer " + why));
            }
        }
    }
}
