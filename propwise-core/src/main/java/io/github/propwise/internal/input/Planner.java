package io.github.propwise.internal.input;

import io.github.propwise.internal.example.Examples;
import io.github.propwise.internal.input.constraint.ConstraintReader;
import io.github.propwise.internal.input.constraint.InputConstraints;
import io.github.propwise.internal.input.constraint.UnreadParameters;
import io.github.propwise.internal.input.value.BareReceivers;
import io.github.propwise.internal.input.value.Factories;
import io.github.propwise.internal.input.value.FormatterOutputs;
import io.github.propwise.internal.input.value.Generators;
import io.github.propwise.internal.law.Check;
import io.github.propwise.internal.law.Command;
import io.github.propwise.internal.law.Input;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.pattern.InversePair;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.Program;
import io.github.propwise.internal.program.TypeInfo;
import io.github.propwise.internal.purity.Purities;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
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
    private final Factories factories;
    private final ConstraintReader reader;
    private final FormatterOutputs formatterOutputs;
    private final UnreadParameters unread;
    private final BareReceivers bareReceivers;
    private final Map<List<Object>, Generators> byPackage = new HashMap<>();

    /** {@code generators} names the user's own, each as {@code class#method}. */
    public Planner(
            Program program,
            Purities purities,
            List<InversePair> pairs,
            Examples examples,
            List<String> generators,
            boolean runUnknown) {
        this.program = program;
        this.purities = purities;
        this.factories = new Factories(program, purities, generators, runUnknown);
        this.reader = new ConstraintReader(program, examples);
        this.formatterOutputs = new FormatterOutputs(program, factories, reader, pairs);
        this.unread = new UnreadParameters(program);
        this.bareReceivers = new BareReceivers(program, factories, reader, unread);
    }

    public Plan plan(Law law) {
        String home = law.subject().packageName();
        Check check = law.check().get();
        for (MethodInfo method : check.calls()) {
            String obstacle = obstacle(method, law.subject());
            if (obstacle != null) {
                return new Plan.Unbuildable(law, obstacle);
            }
        }
        boolean fresh = law.isSuggestion()
                || check.calls().stream()
                        .anyMatch(it -> !purities.of(it).effects().isEmpty());
        Generators generators = byPackage.computeIfAbsent(
                List.of(home, fresh), key -> new Generators(program, factories, reader, home, fresh));
        Set<MethodInfo> builders = new LinkedHashSet<>();
        List<Plan.Draw> draws = new ArrayList<>();
        for (List<Input> inputs : Stream.concat(
                        Stream.of(check.inputs()), check.commands().stream().map(Command::inputs))
                .toList()) {
            RelatedInputs relations = new RelatedInputs(inputs);
            Map<List<Object>, Gen> shared = new HashMap<>();
            for (Input input : inputs) {
                InputConstraints constraints = reader.of(uses(input, inputs), input.range());
                Generators.Made made = made(law, check, input, constraints, generators);
                if (made == null && generators.isWritable(input.type()) && unread.isIgnored(input)) {
                    relations.addNull(input);
                    continue;
                }
                if (made == null) {
                    return new Plan.Unbuildable(
                            law,
                            "no safe way to build '" + input.name() + "', of type "
                                    + input.type().typeName() + "; name one in generators");
                }
                builders.addAll(made.builders());
                // Inputs with one generator object are drawn as neighbours of each other.
                relations.add(
                        input,
                        constraints,
                        shared.computeIfAbsent(List.of(input.type(), constraints), key -> made.gen()));
            }
            draws.add(relations.draw());
        }
        Map<String, Plan.Draw> commands = new HashMap<>();
        for (int i = 0; i < check.commands().size(); i++) {
            commands.put(check.commands().get(i).name(), draws.get(i + 1));
        }
        return new Plan.Ready(law, check, draws.get(0), commands, List.copyOf(builders));
    }

    private Generators.@Nullable Made made(
            Law law, Check check, Input input, InputConstraints constraints, Generators generators) {
        String home = law.subject().packageName();
        Generators.Made made = generators.of(input.type(), constraints);
        if (made == null) {
            return input.uses().isEmpty() ? null : bareReceivers.of(input, check.calls(), generators, home);
        }
        return law.kind().isCrashOnly()
                ? formatterOutputs.addTo(made, input, constraints.name(), generators, home)
                : made;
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

    private @Nullable String obstacle(MethodInfo method, TypeInfo subject) {
        if (method.descriptor() == null) {
            return method.name() + " is not compiled";
        }
        if (!program.isAccessible(method, subject.packageName())) {
            return "no test can call " + method.label() + ", which is "
                    + (method.isPrivate() ? "private" : "not public");
        }
        if (method.isConstructor()
                && method.owner().equals(subject.name())
                && subject.outer() != null
                && !Modifier.isStatic(subject.access())) {
            return "an inner class is made only through its outer object";
        }
        TypeInfo result = program.type(method.returnType().erasure());
        return result != null && !program.isAccessible(result, subject.packageName())
                ? "no test can name the result of " + method.name()
                : null;
    }
}
