package io.github.propwise.internal.probe;

import io.github.propwise.internal.input.Plan;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.law.Literal;
import io.github.propwise.internal.probe.worker.Failure;
import io.github.propwise.internal.probe.worker.Reply;
import io.github.propwise.internal.probe.worker.Result;
import io.github.propwise.internal.probe.worker.Stop;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.Program;
import io.github.propwise.model.LawReport;
import io.github.propwise.model.LawReport.Obstacle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what a worker's reply means for its law. */
final class Outcomes {
    private static final int ENOUGH_VALID = 10;

    private final Program program;
    private final Verdicts verdicts;
    private final long seed;

    Outcomes(Program program, long seed) {
        this.program = program;
        this.verdicts = new Verdicts(program);
        this.seed = seed;
    }

    /** The law's outcome, and after it a break for each further place that crashes. */
    List<Outcome> of(Plan.Ready plan, @Nullable Reply<Result> reply) {
        if (reply == null) {
            return List.of(new Outcome.NotRun(plan, Obstacle.TIMEOUT, "the run's timeout came first"));
        }
        Result result = reply.result();
        if (result == null) {
            return List.of(stopped(plan, Objects.requireNonNull(reply.stop())));
        }
        if (result.ending() == Result.Ending.DROPPED) {
            return List.of(new Outcome.Dropped(plan));
        }
        return result.failures().isEmpty() ? List.of(unbroken(plan, result)) : breaks(plan, result);
    }

    private Outcome stopped(Plan.Ready plan, Stop stop) {
        String reason = oneLine(stop.reason());
        return switch (stop.kind()) {
            case UNCOMPILED -> new Outcome.NotRun(plan, Obstacle.DOES_NOT_COMPILE, "its check " + reason);
            case REFUSED, LEAKED -> new Outcome.NotRun(plan, Obstacle.REFUSED, reason);
            case HUNG, NO_MEMORY -> inconclusive(plan, Result.NONE, Obstacle.RUNAWAY, reason);
            case WAITED -> inconclusive(plan, Result.NONE, Obstacle.TOO_SLOW, reason);
            case UNLOADABLE, CRASHED -> inconclusive(plan, Result.NONE, Obstacle.ERROR, reason);
        };
    }

    private Outcome unbroken(Plan.Ready plan, Result result) {
        if (result.ending() == Result.Ending.NOT_REPEATABLE) {
            return inconclusive(
                    plan, result, Obstacle.NOT_REPEATABLE, "it failed once, and not again on the same input");
        }
        if (result.valid() < ENOUGH_VALID && result.ending() == Result.Ending.OUT_OF_TIME) {
            return inconclusive(plan, result, Obstacle.TOO_SLOW, "it ran out of time");
        }
        // A small domain is used up in few tries.
        if (result.valid() < ENOUGH_VALID && (result.valid() == 0 || 2 * result.valid() < result.tries())) {
            String reason = "only " + result.valid() + " of " + result.tries() + " inputs were valid";
            return inconclusive(plan, result, Obstacle.FEW_VALID_INPUTS, reason);
        }
        // A contract's clause, such as that nothing equals null, may be about just those checks.
        boolean mayPass =
                !plan.law().kind().isContract() && !plan.draw().variables().isEmpty();
        if (mayPass && result.coverage().stoppedAtGuard()) {
            return inconclusive(plan, result, Obstacle.FEW_VALID_INPUTS, "no input got past its opening checks");
        }
        for (int index : result.alwaysEmpty()) {
            if (index < plan.draw().variables().size()) {
                String name = plan.draw().variables().get(index).name();
                return inconclusive(
                        plan, result, Obstacle.FEW_VALID_INPUTS, "'" + name + "' was empty in every valid input");
            }
        }
        return new Outcome.Held(plan, trial(result), result);
    }

    private Outcome inconclusive(Plan.Ready plan, Result result, Obstacle obstacle, String reason) {
        return new Outcome.Inconclusive(plan, trial(result), result, obstacle, reason);
    }

    /** The gravest first. Assertions that fail in several ways nearly always do so for one reason. */
    private List<Outcome> breaks(Plan.Ready plan, Result result) {
        List<Outcome.Broken> all = result.failures().stream()
                .map(failure -> broken(plan, result, failure))
                .sorted(Comparator.comparing(Outcome.Broken::verdict))
                .toList();
        List<Outcome> distinct = new ArrayList<>(all.subList(0, 1));
        for (int i = 1; plan.law().kind().isCrashOnly() && i < all.size(); i++) {
            Outcome.Broken other = all.get(i);
            distinct.add(new Outcome.Broken(
                    renamed(plan, plan.law().name() + "InPlace" + (i + 1)),
                    other.trial(),
                    result,
                    other.failure(),
                    other.verdict(),
                    other.rule(),
                    other.why(),
                    other.counterexample(),
                    other.example(),
                    other.reproducer()));
        }
        return distinct;
    }

    private static Plan.Ready renamed(Plan.Ready plan, String name) {
        Law law = plan.law();
        return new Plan.Ready(
                new Law(
                        law.kind(),
                        law.subject(),
                        law.methods(),
                        name,
                        law.statement(),
                        law.evidence(),
                        law.reason(),
                        law.check()),
                plan.check(),
                plan.draw(),
                plan.commands(),
                plan.builders());
    }

    private Outcome.Broken broken(Plan.Ready plan, Result result, Failure failure) {
        Reproducer reproducer = new Reproducer(program, plan, failure);
        Judged judged = verdicts.judge(plan, failure, reproducer.inputs());
        LawReport.Counterexample counterexample = new LawReport.Counterexample(
                Stream.concat(reproducer.inputs().stream(), failure.circumstances().shown().stream())
                        .toList(),
                oneLine(failure.expected()),
                oneLine(failure.observed()),
                cause(plan.law(), failure));
        return new Outcome.Broken(
                plan,
                trial(result),
                result,
                failure,
                judged.verdict(),
                "",
                judged.why(),
                counterexample,
                reproducer.example(),
                failure.circumstances().decisive() ? null : reproducer.text());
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

    static String oneLine(String text) {
        return Literal.ascii(text).replace("\n", "\\n").replace("\r", "\\r");
    }

    /** The place that threw, or else the method, which for round trips is the way back that they share. */
    private static String cause(Law law, Failure failure) {
        if (!failure.frame().isEmpty()) {
            return failure.exception() + " at " + failure.frame();
        }
        MethodInfo method = law.methods().get(law.kind().isRoundTrip() ? 1 : 0);
        return law.kind() + " " + law.subject().name() + "#" + method.name();
    }
}
