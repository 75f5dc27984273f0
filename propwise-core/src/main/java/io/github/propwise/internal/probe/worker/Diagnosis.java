package io.github.propwise.internal.probe.worker;

import io.github.propwise.internal.search.Draws;
import io.github.propwise.internal.search.Execution;
import io.github.propwise.internal.search.Recipe;
import io.github.propwise.internal.search.Runs;
import io.github.propwise.internal.search.Shrinker;
import io.github.propwise.internal.search.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shrinks the failures of a search, and puts them into facts and words. */
record Diagnosis(LawSearch task, LawTarget target, Moments moments, Runs runs, Draws draws) {
    /** A sequence has many parts, each of which takes its own steps to shrink. */
    private static final int SEQUENCE_FACTOR = 5;

    /** Without those that do not fail again. */
    List<Failure> explain(Tally tally) {
        List<Failure> failures = new ArrayList<>();
        tally.failures().forEach((cause, found) -> {
            Predicate<Recipe> fails = input -> runs.run(input).equals(Execution.failed(cause));
            Recipe shrunk = fails.test(found.simplest()) ? shrink(found.simplest(), fails) : null;
            Failure.Frequency frequency =
                    new Failure.Frequency(found.drawn(), tally.drawnValid(), found.everyday(), tally.everydayValid());
            if (shrunk == null) {
                return;
            }
            if (cause.equals(Runs.ENDLESS)) {
                if (runs.isEndless(shrunk)) {
                    failures.add(describe(shrunk, null, frequency, moments.circumstances(() -> fails.test(shrunk))));
                }
            } else if (fails.test(shrunk)) {
                Circumstances circumstances = moments.circumstances(() -> fails.test(shrunk));
                // The controls ran last, and the failure is to be described.
                if (circumstances.uses().isEmpty() || fails.test(shrunk)) {
                    failures.add(
                            describe(shrunk, Objects.requireNonNull(target.lastThrown()), frequency, circumstances));
                }
            }
        });
        return failures;
    }

    private Recipe shrink(Recipe start, Predicate<Recipe> fails) {
        double limit = runs.seconds() + task.effort().seconds();
        int steps = task.shrinkLimit() * (task.law().commands() ? SEQUENCE_FACTOR : 1);
        return new Shrinker(steps, () -> !runs.isPast(limit)).shrink(start, fails);
    }

    /** Takes the input that has just run, and null for a call that did not end. */
    private Failure describe(
            Recipe input, @Nullable Throwable thrown, Failure.Frequency frequency, Circumstances circumstances) {
        Map<String, Object> derived = Map.copyOf(target.lastAttempt().derived);
        if (thrown == null) {
            return new Failure(
                    Failure.Kind.ENDLESS_LOOP,
                    input.described(runs),
                    derived,
                    "the call returns",
                    "it does not end",
                    null,
                    null,
                    "",
                    frequency,
                    circumstances);
        }
        if (thrown instanceof Attempt.Falsified falsified) {
            @Nullable Object[] values = falsified.values;
            String expected =
                    falsified.compared ? Attempt.show(values[0]) + ", as " + falsified.claim : falsified.claim;
            String observed = falsified.compared ? Attempt.show(values[1]) : named(values);
            return new Failure(
                    Failure.Kind.ASSERTION,
                    input.described(runs),
                    derived,
                    expected,
                    observed,
                    falsified.claim,
                    null,
                    "",
                    frequency,
                    circumstances);
        }
        return new Failure(
                Failure.Kind.EXCEPTION,
                input.described(runs),
                derived,
                "no exception",
                Attempt.showThrown(thrown),
                null,
                thrown.getClass().getName(),
                Accidents.frame(thrown),
                frequency,
                circumstances);
    }

    /** Takes a name and a value for each variable. */
    private static String named(@Nullable Object[] values) {
        return values.length == 0
                ? "it does not"
                : IntStream.range(0, values.length / 2)
                        .mapToObj(i -> values[2 * i] + " = " + Attempt.show(values[2 * i + 1]))
                        .collect(Collectors.joining(", "));
    }
}
