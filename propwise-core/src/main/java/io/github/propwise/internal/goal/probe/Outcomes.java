package io.github.propwise.internal.goal.probe;

import io.github.propwise.internal.goal.probe.entry.EntryPoints;
import io.github.propwise.internal.goal.probe.failure.Causes;
import io.github.propwise.internal.goal.probe.failure.FactReader;
import io.github.propwise.internal.goal.probe.verdict.Rule;
import io.github.propwise.internal.goal.probe.verdict.Verdict;
import io.github.propwise.internal.infer.input.Plan;
import io.github.propwise.internal.infer.law.Law;
import io.github.propwise.internal.infer.law.Literal;
import io.github.propwise.internal.infer.purity.Purities;
import io.github.propwise.internal.read.program.Program;
import io.github.propwise.internal.run.outcome.Outcome;
import io.github.propwise.internal.run.outcome.Place;
import io.github.propwise.internal.worker.probe.Failure;
import io.github.propwise.internal.worker.probe.Result;
import io.github.propwise.internal.worker.protocol.Reply;
import io.github.propwise.internal.worker.protocol.Stop;
import io.github.propwise.internal.worker.runtime.Accident;
import io.github.propwise.model.LawReport;
import io.github.propwise.model.LawReport.Obstacle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Says what a worker's reply means for its law. */
final class Outcomes {

    private final Program program;
    private final Purities purities;
    private final EntryPoints entryPoints;
    private final long seed;

    Outcomes(Program program, Purities purities, long seed) {
        this.program = program;
        this.purities = purities;
        this.entryPoints = new EntryPoints(program);
        this.seed = seed;
    }

    /** The law's outcome, and after it a break for each further place that crashes. */
    List<Outcome> of(Plan.Ready plan, Reply<Result> reply) {
        Result result = reply.result();
        if (result == null) {
            return List.of(stopped(plan, reply.why()));
        }
        if (result.ending() == Result.Ending.DROPPED) {
            return List.of(new Outcome.Dropped(plan));
        }
        return result.failures().isEmpty() ? List.of(unbroken(plan, result)) : breaks(plan, result);
    }

    private Outcome stopped(Plan.Ready plan, Stop stop) {
        String reason = oneLine(stop.reason());
        return stop.ran()
                ? inconclusive(plan, Result.NONE, stop.obstacle(), reason)
                : new Outcome.NotRun(plan, stop.obstacle(), reason);
    }

    /** What is left of a break whose reproducer did not stand. */
    static Outcome unconfirmed(Outcome.Broken broken, Stop stop) {
        return stop.ran()
                ? new Outcome.Inconclusive(
                        broken.plan(),
                        broken.trial(),
                        broken.result(),
                        stop.obstacle(),
                        "it broke once, but its reproducer " + stop.reason(),
                        broken.dismissals())
                : new Outcome.NotRun(broken.plan(), stop.obstacle(), oneLine(stop.reason()));
    }

    private Outcome unbroken(Plan.Ready plan, Result result) {
        if (result.ending() == Result.Ending.NOT_REPEATABLE) {
            return inconclusive(
                    plan, result, Obstacle.NOT_REPEATABLE, "it failed once, and not again on the same input");
        }
        if (result.valid() < Result.ENOUGH_VALID && result.ending() == Result.Ending.OUT_OF_TIME) {
            return inconclusive(plan, result, Obstacle.TOO_SLOW, "it ran out of time");
        }
        if (!result.hadEnoughValid()) {
            String reason = "only " + result.valid() + " of " + result.tries() + " inputs were valid"
                    + (result.commonRefusal().isEmpty()
                            ? ""
                            : "; most of the others gave " + oneLine(result.commonRefusal()));
            return inconclusive(plan, result, Obstacle.FEW_VALID_INPUTS, reason);
        }
        // A contract's clause, such as that nothing equals null, may be about just those checks.
        boolean mayPass =
                !plan.law().kind().isContract() && !plan.inputs().variables().isEmpty();
        if (mayPass && result.coverage().stoppedAtGuard()) {
            return inconclusive(plan, result, Obstacle.FEW_VALID_INPUTS, "no input got past its opening checks");
        }
        for (int index : result.alwaysEmpty()) {
            if (index < plan.inputs().variables().size()) {
                String name = plan.inputs().variables().get(index).name();
                return inconclusive(
                        plan, result, Obstacle.FEW_VALID_INPUTS, "'" + name + "' was empty in every valid input");
            }
        }
        return new Outcome.Held(plan, trial(result), result);
    }

    private Outcome inconclusive(Plan.Ready plan, Result result, Obstacle obstacle, String reason) {
        return new Outcome.Inconclusive(plan, trial(result), result, obstacle, reason, List.of());
    }

    /** The gravest first, then the most frequent. Assertions that fail in several ways nearly always do so for one reason. */
    private List<Outcome> breaks(Plan.Ready plan, Result result) {
        List<Judged> judged = result.failures().stream()
                .map(failure -> new Judged(
                        failure, Verdict.of(new FactReader(program, purities, entryPoints, plan, failure).read())))
                .sorted(Comparator.comparing(Judged::rule)
                        .thenComparing(it -> -it.failure().frequency().failed()))
                .toList();
        if (judged.stream().anyMatch(it -> it.rule().refutes())) {
            List<Judged> refuting =
                    judged.stream().filter(it -> it.rule().refutes()).toList();
            return List.of(new Outcome.Refuted(plan, trial(result), result, dismissals(plan, refuting)));
        }
        List<LawReport.Dismissal> dismissals = dismissals(plan, judged);
        List<Judged> shown = judged.stream()
                .filter(it -> it.rule().ruling() != Rule.Ruling.DISMISSED)
                .limit(plan.law().kind().isCrashOnly() ? Long.MAX_VALUE : 1)
                .toList();
        if (shown.isEmpty()) {
            return List.of(dismissed(plan, result, dismissals));
        }
        List<Outcome> distinct = new ArrayList<>(List.of(broken(plan, result, shown.get(0), dismissals)));
        for (Judged each : shown.subList(1, shown.size())) {
            Law law = plan.law().withName(plan.law().name() + "InPlace" + (distinct.size() + 1));
            distinct.add(broken(plan.withLaw(law), result, each, List.of()));
        }
        return distinct;
    }

    private record Judged(Failure failure, Verdict verdict) {
        Rule rule() {
            return verdict.rule();
        }
    }

    private List<LawReport.Dismissal> dismissals(Plan.Ready plan, List<Judged> judged) {
        List<LawReport.Dismissal> dismissals = new ArrayList<>();
        for (Judged each : judged) {
            Failure failure = each.failure();
            if (each.rule().ruling() == Rule.Ruling.DISMISSED) {
                Place place = Place.of(program, plan.law(), failure);
                dismissals.add(new LawReport.Dismissal(
                        each.rule().id(),
                        each.verdict().why(),
                        place.file(),
                        place.line(),
                        counterexample(plan, failure, new Reproducer(program, plan, failure, false)),
                        failure.frequency().failed(),
                        failure.frequency().drawn()));
            }
        }
        return dismissals;
    }

    /** A law against crashes is inconclusive when too few inputs remain beside those that were excused. */
    private Outcome dismissed(Plan.Ready plan, Result result, List<LawReport.Dismissal> dismissals) {
        Outcome rest = result.failures().stream().allMatch(it -> isRefusal(plan, it))
                ? unbroken(plan, result.rejectingFailures())
                : null;
        return rest instanceof Outcome.Inconclusive open
                ? new Outcome.Inconclusive(
                        plan, open.trial(), open.result(), open.obstacle(), open.reason(), dismissals)
                : new Outcome.Dismissed(plan, trial(result), result, dismissals, (Outcome.Held) rest);
    }

    /** No test could take an endless call, or a full stack, as a refusal. */
    private static boolean isRefusal(Plan.Ready plan, Failure failure) {
        return plan.law().kind().isCrashOnly()
                && failure.exception() != null
                && failure.accident() != Accident.STACK_OVERFLOW;
    }

    private LawReport.Counterexample counterexample(Plan.Ready plan, Failure failure, Reproducer reproducer) {
        return new LawReport.Counterexample(
                Stream.concat(reproducer.inputs().stream(), failure.circumstances().shown().stream())
                        .toList(),
                oneLine(failure.expected()),
                oneLine(failure.observed()),
                Causes.of(program, plan, failure));
    }

    private Outcome.Broken broken(Plan.Ready plan, Result result, Judged judged, List<LawReport.Dismissal> dismissals) {
        Failure failure = judged.failure();
        Reproducer reproducer = new Reproducer(program, plan, failure, judged.rule() == Rule.ACCEPTED_BY_CONSTRUCTOR);
        return new Outcome.Broken(
                plan,
                trial(result),
                result,
                failure,
                judged.rule().ruling() == Rule.Ruling.BUG ? LawReport.Verdict.BUG : LawReport.Verdict.QUESTION,
                judged.rule().id(),
                judged.verdict().why(),
                counterexample(plan, failure, reproducer),
                reproducer.example(),
                failure.circumstances().decisive() ? null : reproducer.text(),
                Place.of(program, plan.law(), failure),
                dismissals);
    }

    private LawReport.Trial trial(Result result) {
        List<Integer> sizes = result.sizes();
        return new LawReport.Trial(
                result.tries(),
                result.valid(),
                sizes.get(0),
                sizes.get(1),
                sizes.get(2),
                seed,
                result.coverage().reachedBranches(),
                result.coverage().branches());
    }

    private static String oneLine(String text) {
        return Literal.ascii(text).replace("\n", "\\n").replace("\r", "\\r");
    }
}
