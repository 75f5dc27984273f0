package io.github.propwise.internal.probe.worker;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quicktheories.QuickTheory;
import org.quicktheories.core.Gen;

/** Looks for an input that breaks one law. QuickTheories makes the choices and skips those that it has made before. */
final class Search {
    private static final int BUILD_ATTEMPTS = 6;
    private static final int SAMPLE = 30;
    private static final int POOL_TUPLES = 1_400;
    private static final Set<Class<?>> PLAIN = Set.of(
            String.class,
            Character.class,
            Boolean.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class);

    private final Job job;
    private final Job.Batch limits;
    private final Harness harness;
    private final DoubleSupplier secondsUsed;
    private final Set<String> rejections = new TreeSet<>();
    private final List<Integer> sizes = new ArrayList<>();
    private final List<Recipe> accepted = new ArrayList<>();
    private Map<String, Object> lastDerived = Map.of();
    private volatile Object[] lastInputs = {};
    private int tries;
    private @Nullable String stopped;
    private @Nullable Recipe failing;

    Search(Job job, Job.Batch limits, Harness harness, DoubleSupplier secondsUsed) {
        this.job = job;
        this.limits = limits;
        this.harness = harness;
        this.secondsUsed = secondsUsed;
    }

    Result run() {
        Gen<Recipe> inputs = source -> buildable(new Draws(source));
        try {
            QuickTheory.qt()
                    .withFixedSeed(limits.seed())
                    .withExamples(limits.tries())
                    .withShrinkCycles(0)
                    .forAll(inputs)
                    .check(recipe -> test(recipe));
        } catch (AssertionError falsified) {
            if (failing == null && stopped == null) {
                stopped = "the engine stopped: " + falsified.getCause();
            }
        }
        if (job.pooled() && failing == null && stopped == null) {
            pool();
        }
        Collections.sort(sizes);
        List<Integer> spread = sizes.isEmpty()
                ? List.of(0, 0, 0)
                : List.of(sizes.get(0), sizes.get(sizes.size() / 2), sizes.get(sizes.size() - 1));
        int valid = sizes.size() + (failing == null ? 0 : 1);
        Result.Failure failure = failing == null ? null : explain(failing);
        return new Result(job.id(), tries, valid, spread, List.copyOf(rejections), stopped, failure);
    }

    /** The end of a sentence about a call that did not come back. It runs none of the user's code. */
    String onLastInput() {
        Object[] inputs = lastInputs;
        return inputs.length == 0 || job.commands()
                ? ""
                : Stream.of(inputs)
                        .map(it -> PLAIN.contains(it.getClass())
                                ? Attempt.show(it)
                                : it.getClass().getSimpleName())
                        .collect(Collectors.joining(", ", ", on (", ")"));
    }

    /** Draws again each input that its own makers refuse, since several such inputs are seldom all valid at once. */
    private Recipe buildable(Draws draws) {
        Recipe recipe = draws.draw(job.inputs());
        for (int i = 0; i < recipe.parts().size(); i++) {
            for (int n = 0; n < BUILD_ATTEMPTS && !builds(recipe.parts().get(i)); n++) {
                recipe = recipe.with(
                        i,
                        i > 0
                                        && n % 2 == 0
                                        && recipe.shape().parts.get(i)
                                                == recipe.shape().parts.get(i - 1)
                                ? draws.vary(recipe.parts().get(i - 1))
                                : draws.draw(recipe.shape().parts.get(i)));
            }
        }
        return recipe;
    }

    private boolean builds(Recipe recipe) {
        try {
            if (recipe.shape().kind == Shape.Kind.CHOICE || recipe.shape().kind == Shape.Kind.MADE) {
                recipe.make(harness);
            }
            return true;
        } catch (Throwable refused) {
            return refused instanceof OutOfMemoryError;
        }
    }

    /** False ends the search. */
    private boolean test(Recipe recipe) {
        if (failing != null || stopped != null) {
            return false;
        }
        tries++;
        if (attempt(recipe, true) != null) {
            failing = recipe;
        } else if (stopped == null && secondsUsed.getAsDouble() > limits.seconds()) {
            stopped = "it ran out of time";
        }
        return failing == null && stopped == null;
    }

    /** All pairs or triples of some values that were valid, those drawn as neighbours together. */
    private void pool() {
        Shape last = job.inputs().parts.get(job.inputs().parts.size() - 1);
        Shape operand = job.inputs().parts.stream()
                .filter(it -> Collections.frequency(job.inputs().parts, it) > 1)
                .findFirst()
                .orElse(last);
        int[] places = IntStream.range(0, job.inputs().parts.size())
                .filter(i -> job.inputs().parts.get(i) == operand)
                .toArray();
        List<Recipe> pool = accepted.stream()
                .flatMap(recipe -> recipe.parts().stream())
                .filter(part -> part.shape() == operand)
                .distinct()
                .limit((long) Math.pow(Math.min(POOL_TUPLES, 2 * limits.tries()), 1.0 / places.length))
                .toList();
        for (int tuple = 0; places.length > 1 && tuple < Math.pow(pool.size(), places.length); tuple++) {
            Recipe recipe = accepted.get(0);
            for (int i = 0, rest = tuple; i < places.length; i++, rest /= pool.size()) {
                recipe = recipe.with(places[i], pool.get(rest % pool.size()));
            }
            if (!test(recipe)) {
                return;
            }
        }
    }

    /** What broke the law, or null. */
    private @Nullable Throwable attempt(Recipe recipe, boolean counted) {
        Attempt attempt = null;
        try {
            int count = recipe.parts().size() - (job.commands() ? 1 : 0);
            Object[] inputs = make(recipe.parts().subList(0, count)).toArray();
            List<Attempt.Call> calls = new ArrayList<>();
            for (Recipe call : job.commands() ? recipe.parts().get(count).parts() : List.<Recipe>of()) {
                calls.add(new Attempt.Call(
                        (Integer) call.value(), make(call.parts().get(0).parts())));
            }
            lastInputs = inputs;
            attempt = new Attempt(calls);
            lastDerived = attempt.derived;
            harness.check(job.id(), inputs, attempt);
            if (counted && attempt.accepted && (attempt.principalRan || !job.commands())) {
                sizes.add(recipe.size());
                accepted.add(recipe);
            }
            return null;
        } catch (OutOfMemoryError e) {
            stopped = Result.NO_MEMORY + onLastInput();
            return null;
        } catch (LinkageError e) {
            stopped = attempt == null ? stopped : "a class could not be loaded: " + e;
            return null;
        } catch (Throwable thrown) {
            if (attempt != null
                    && (attempt.accepted
                            || thrown instanceof Attempt.Falsified
                            || (job.crashes() && Accidents.isAccident(thrown, job.excused())))) {
                return thrown;
            }
            if (attempt != null && counted) {
                rejections.add(thrown.getClass().getName());
            }
            return null;
        }
    }

    private List<Object> make(List<Recipe> recipes) throws Throwable {
        List<Object> values = new ArrayList<>();
        for (Recipe recipe : recipes) {
            values.add(recipe.make(harness));
        }
        return values;
    }

    private Result.@Nullable Failure explain(Recipe first) {
        Throwable original = attempt(first, false);
        if (original == null) {
            stopped = "it failed once, and not again on the same input";
            return null;
        }
        double deadline = secondsUsed.getAsDouble() + limits.seconds();
        Recipe shrunk = new Shrinker(
                        limits.shrinkLimit() * (job.commands() ? 5 : 1), () -> secondsUsed.getAsDouble() < deadline)
                .shrink(first, candidate -> {
                    Throwable thrown = attempt(candidate, false);
                    return thrown != null && (job.commands() || thrown.getClass() == original.getClass());
                });
        Throwable thrown = Objects.requireNonNullElse(attempt(shrunk, false), original);
        Map<String, Object> derived = lastDerived;
        boolean mostlyFails = mostlyFails();
        Drawn inputs = new Drawn(
                null,
                0,
                shrunk.parts().stream().map(part -> part.describe(harness)).toList());
        if (!(thrown instanceof Attempt.Falsified falsified)) {
            String message = thrown.getMessage() == null ? "" : ": " + Attempt.brief(thrown.getMessage());
            return new Result.Failure(
                    inputs,
                    derived,
                    "no exception",
                    thrown.getClass().getSimpleName() + message,
                    null,
                    thrown.getClass().getName(),
                    Accidents.frame(thrown),
                    mostlyFails);
        }
        @Nullable Object[] values = falsified.values;
        if (falsified.compared) {
            return new Result.Failure(
                    inputs,
                    derived,
                    Attempt.show(values[0]) + ", as " + falsified.claim,
                    Attempt.show(values[1]),
                    falsified.claim,
                    null,
                    "",
                    mostlyFails);
        }
        String shown = IntStream.range(0, values.length / 2)
                .mapToObj(i -> values[2 * i] + " = " + Attempt.show(values[2 * i + 1]))
                .collect(Collectors.joining(", "));
        return new Result.Failure(
                inputs,
                derived,
                falsified.claim,
                shown.isEmpty() ? "it does not" : shown,
                falsified.claim,
                null,
                "",
                mostlyFails);
    }

    /** The search ends at the first failure, so it takes a second sample to tell a rare fault from a wrong guess. */
    private boolean mostlyFails() {
        if (sizes.size() > SAMPLE) {
            return false;
        }
        int before = sizes.size();
        List<Recipe> failures = new ArrayList<>();
        Gen<Recipe> inputs = source -> buildable(new Draws(source));
        QuickTheory.qt()
                .withFixedSeed(limits.seed())
                .withExamples(4 * SAMPLE)
                .forAll(inputs)
                .check(recipe -> {
                    if (secondsUsed.getAsDouble() < 2 * limits.seconds() && attempt(recipe, true) != null) {
                        failures.add(recipe);
                    }
                    return true;
                });
        return failures.size() > 3 * (sizes.size() - before);
    }
}
