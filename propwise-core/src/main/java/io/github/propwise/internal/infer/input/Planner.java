package io.github.propwise.internal.infer.input;

import io.github.propwise.internal.base.recorded.Recordings;
import io.github.propwise.internal.infer.input.constraint.ConstraintReader;
import io.github.propwise.internal.infer.input.constraint.ExpectedClasses;
import io.github.propwise.internal.infer.input.constraint.InputConstraints;
import io.github.propwise.internal.infer.input.constraint.UnreadParameters;
import io.github.propwise.internal.infer.input.reach.Components;
import io.github.propwise.internal.infer.input.value.Catalog;
import io.github.propwise.internal.infer.input.value.FormatterOutputs;
import io.github.propwise.internal.infer.input.value.Generators;
import io.github.propwise.internal.infer.input.value.Supply;
import io.github.propwise.internal.infer.input.value.ValueLimits;
import io.github.propwise.internal.infer.law.Check;
import io.github.propwise.internal.infer.law.Command;
import io.github.propwise.internal.infer.law.Input;
import io.github.propwise.internal.infer.law.Law;
import io.github.propwise.internal.infer.law.Types;
import io.github.propwise.internal.infer.pattern.InversePair;
import io.github.propwise.internal.infer.purity.Purities;
import io.github.propwise.internal.read.bytecode.ClassFiles;
import io.github.propwise.internal.read.example.Examples;
import io.github.propwise.internal.read.program.JavaType;
import io.github.propwise.internal.read.program.MethodInfo;
import io.github.propwise.internal.read.program.Program;
import io.github.propwise.internal.read.program.TypeInfo;
import io.github.propwise.model.Effect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the generators for a law's inputs. For one thread at a time. */
public final class Planner {
    private final Program program;
    private final Purities purities;
    private final ConstraintReader reader;
    private final Catalog catalog;
    private final FormatterOutputs formatterOutputs;

    /** Without the project's tests. */
    public Planner(
            Program program,
            Purities purities,
            List<InversePair> pairs,
            Examples examples,
            List<String> generators,
            boolean runUnknown) {
        this(program, purities, pairs, examples, Recordings.NONE, generators, runUnknown);
    }

    /** {@code generators} names the user's own, each as {@code class#method}. */
    public Planner(
            Program program,
            Purities purities,
            List<InversePair> pairs,
            Examples examples,
            Recordings recordings,
            List<String> generators,
            boolean runUnknown) {
        this.program = program;
        this.purities = purities;
        this.reader = new ConstraintReader(program, examples);
        this.catalog = new Catalog(program, purities, reader, recordings, generators, runUnknown);
        this.formatterOutputs = new FormatterOutputs(pairs);
    }

    /** From now on, stubs answer and beans hold what this version of the module asks for too. */
    public void serve(ClassFiles version) {
        catalog.callGraph().include(version);
    }

    /** How many distinct calls of the method the project's tests make. */
    public int recordedCalls(MethodInfo method) {
        return catalog.recorded().calls(method);
    }

    public Plan plan(Law law) {
        return plan(law, List.of());
    }

    /** Its inputs also serve the methods that are called {@code later}, to look at them. */
    public Plan plan(Law law, List<MethodInfo> later) {
        Check check = law.check().get();
        for (MethodInfo method : check.calls()) {
            String reason = whyUncallable(method, law.subject());
            if (reason != null) {
                return new Plan.Unbuildable(law, new InputObstacle.Uncallable(reason));
            }
        }
        List<List<Input>> groups = Stream.concat(
                        Stream.of(check.inputs()), check.commands().stream().map(Command::inputs))
                .toList();
        ValueLimits limits = scope(law, check, groups);
        Generators generators = new Generators(
                catalog,
                limits,
                Stream.concat(check.calls().stream(), later.stream()).toList());
        InputSeeding seeding = new InputSeeding(catalog.recorded(), limits, !law.isConjecture());
        Set<MethodInfo> builders = new LinkedHashSet<>();
        List<Plan.Inputs> draws = new ArrayList<>();
        for (List<Input> inputs : groups) {
            RelatedInputs related = new RelatedInputs(inputs);
            Map<List<Object>, Gen> shared = new HashMap<>();
            for (Input input : inputs) {
                InputConstraints constraints = reader.of(uses(input, inputs), input.range());
                Supply supply = supply(law, input, constraints, generators);
                if (!supply.isReal()
                        && generators.isWritable(input.type())
                        && new UnreadParameters(program).isIgnored(input)) {
                    related.addNull(input);
                    continue;
                }
                Supply seeded = catalog.isSupplied(input.type())
                        ? supply
                        : seeding.addTo(
                                supply.map(gen -> named(supply, gen, input, law)),
                                input,
                                uses(input, inputs),
                                constraints);
                if (seeded instanceof Supply.Found found) {
                    if (law.isConjecture()
                            && found.isStubbed()
                            && hasAnswers(found.gen(), Collections.newSetFromMap(new IdentityHashMap<>()))) {
                        return new Plan.Unbuildable(law, new InputObstacle.OnlyOfStubs());
                    }
                    builders.addAll(found.builders());
                    // Inputs with one generator object are drawn as neighbours of each other.
                    related.add(
                            input,
                            constraints,
                            shared.computeIfAbsent(
                                    List.of(
                                            input.type(),
                                            constraints,
                                            found.gen() instanceof Gen.Seeded ? uses(input, inputs) : List.of()),
                                    key -> found.gen()));
                } else {
                    return new Plan.Unbuildable(
                            law, new InputObstacle.MissingType(input, ((Supply.Missing) supply).type()));
                }
            }
            draws.add(related.inputs());
        }
        Map<String, Plan.Inputs> commands = new HashMap<>();
        for (int i = 0; i < check.commands().size(); i++) {
            commands.put(check.commands().get(i).name(), draws.get(i + 1));
        }
        return new Plan.Ready(law, check, draws.get(0), commands, List.copyOf(builders));
    }

    private static boolean hasAnswers(Gen gen, Set<Gen> seen) {
        return gen instanceof Gen.Answer
                || (seen.add(gen) && gen.children().stream().anyMatch(it -> hasAnswers(it, seen)));
    }

    /** Names a stubbed generator after the law's method, since each method of a service gets different stubs. */
    private static Gen named(Supply supply, Gen gen, Input input, Law law) {
        MethodInfo method = law.methods().get(0);
        return !supply.isReal() && !method.isConstructor() && gen instanceof Gen.Named named
                ? new Gen.Named(input.name() + "For" + Types.capitalized(method.name()), named.gen())
                : gen;
    }

    /**
     * A law on public methods builds its inputs through the public API alone, unless its subject is an injected
     * component.
     */
    private ValueLimits scope(Law law, Check check, List<List<Input>> inputs) {
        TypeInfo subject = law.subject();
        boolean isPublic = program.isAccessible(subject, ValueLimits.OUTSIDE)
                && law.methods().stream().allMatch(MethodInfo::isPublic)
                && !new Components(program).isComponent(subject)
                && inputs.stream()
                        .flatMap(List::stream)
                        .allMatch(it -> Generators.isWritable(program, it.type(), ValueLimits.OUTSIDE));
        boolean mutates = law.isAboutMutators()
                || check.calls().stream()
                        .map(purities::of)
                        .anyMatch(it -> it.has(Effect.Kind.MUTATES_RECEIVER) || it.has(Effect.Kind.MUTATES_ARGUMENT));
        return new ValueLimits(
                isPublic ? ValueLimits.OUTSIDE : subject.packageName(),
                mutates,
                law.kind().isStateful());
    }

    private Supply supply(Law law, Input input, InputConstraints constraints, Generators generators) {
        boolean receiver = input.isReceiver();
        if (!law.kind().isCrashOnly()) {
            return generators.of(input.type(), constraints, receiver);
        }
        Supply supply = input.type().equals(JavaType.OBJECT) && !receiver
                ? generators.ofObject(constraints, new ExpectedClasses(program).of(input.uses()))
                : generators.of(input.type(), constraints, receiver);
        return supply instanceof Supply.Found found
                ? formatterOutputs.addTo(found, input, constraints.name(), generators)
                : supply;
    }

    /** The operands of an algebraic law stand in for each other, so each must suit the places of all. */
    private static List<Input.Use> uses(Input input, List<Input> inputs) {
        return input.operand()
                ? inputs.stream()
                        .filter(it -> it.operand() && it.type().equals(input.type()))
                        .flatMap(it -> it.uses().stream())
                        .distinct()
                        .toList()
                : input.uses();
    }

    private @Nullable String whyUncallable(MethodInfo method, TypeInfo subject) {
        if (method.descriptor() == null) {
            return method.name() + " is not compiled";
        }
        if (!program.isAccessible(method, subject.packageName())) {
            return "no test can call " + method.label() + ", which is "
                    + (method.isPrivate() ? "private" : "not public");
        }
        if (method.isConstructor() && method.owner().equals(subject.name()) && subject.isInner()) {
            return "an inner class is made only through its outer object";
        }
        TypeInfo result = program.type(method.returnType().erasure());
        return result != null && !program.isAccessible(result, subject.packageName())
                ? "no test can name the result of " + method.name()
                : null;
    }
}
