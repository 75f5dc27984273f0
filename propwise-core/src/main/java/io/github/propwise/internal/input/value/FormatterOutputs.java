package io.github.propwise.internal.input.value;

import io.github.propwise.internal.input.Gen;
import io.github.propwise.internal.input.code.Invocation;
import io.github.propwise.internal.input.code.NonNull;
import io.github.propwise.internal.input.constraint.ConstraintReader;
import io.github.propwise.internal.law.Input;
import io.github.propwise.internal.law.Operation;
import io.github.propwise.internal.law.Types;
import io.github.propwise.internal.pattern.InversePair;
import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.Program;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives a parser what its own formatter writes, whole and damaged, since random text seldom passes its first check. */
public final class FormatterOutputs {
    private final Program program;
    private final Factories factories;
    private final ConstraintReader reader;
    private final Map<Input.Use, List<InversePair.Member>> writers;

    public FormatterOutputs(Program program, Factories factories, ConstraintReader reader, List<InversePair> pairs) {
        this.program = program;
        this.factories = factories;
        this.reader = reader;
        this.writers = pairs.stream()
                .collect(Collectors.groupingBy(
                        pair -> new Input.Use(
                                pair.backward().method(), pair.backward().data()),
                        Collectors.mapping(InversePair::forward, Collectors.toList())));
    }

    /** The generator with such texts added; the same one when nothing writes what the input's method reads. */
    public Generators.Made addTo(Generators.Made made, Input input, String name, Generators generators, String home) {
        JavaType type = input.type();
        if (!(type.equals(JavaType.STRING) || type.is("byte[]")) || input.uses().size() != 1) {
            return made;
        }
        for (InversePair.Member writer : writers.getOrDefault(input.uses().get(0), List.of())) {
            Set<MethodInfo> builders = new LinkedHashSet<>(made.builders());
            Gen written = writer.method().returnType().equals(type) && isUsable(writer, home)
                    ? written(writer, generators, builders)
                    : null;
            if (written != null) {
                List<Gen.Choice> choices = new ArrayList<>(
                        made.gen() instanceof Gen.Named named
                                        && named.name().equals(name)
                                        && named.unwrapped() instanceof Gen.OneOf own
                                ? own.choices()
                                : List.of(new Gen.Choice(4, made.gen())));
                choices.add(new Gen.Choice(3, written));
                choices.add(new Gen.Choice(3, type.equals(JavaType.STRING) ? Texts.variations(written) : cut(written)));
                return new Generators.Made(
                        new Gen.Named(name, new Gen.Open(new Gen.OneOf(type, choices), 0, Long.MAX_VALUE)), builders);
            }
        }
        return made;
    }

    private static Gen cut(Gen bytes) {
        return Gen.template(
                bytes.type(),
                "java.util.Arrays.copyOf(#0, #1)",
                List.of(
                        new Gen.Variable("bytes", bytes),
                        new Gen.Variable("length", new Gen.Integral(JavaType.Primitive.INT, 0, 30))));
    }

    private boolean isUsable(InversePair.Member writer, String home) {
        MethodInfo method = writer.method();
        return !method.owner().startsWith("java.")
                && program.isAccessible(writer.type(), home)
                && program.isAccessible(method, home)
                && factories.isSafe(method);
    }

    private @Nullable Gen written(InversePair.Member writer, Generators generators, Set<MethodInfo> builders) {
        Operation operation = Operation.of(program, writer.type(), writer.method());
        List<Gen.Variable> parts = new ArrayList<>();
        for (Operation.Slot slot : operation.slots()) {
            Generators.Made part = generators.of(
                    slot.type(), reader.of(List.of(new Input.Use(writer.method(), slot.index())), Input.Range.FINITE));
            if (part == null) {
                return null;
            }
            builders.addAll(part.builders());
            boolean taken = parts.stream().anyMatch(it -> it.name().equals(slot.name()));
            parts.add(new Gen.Variable(taken ? slot.name() + parts.size() : slot.name(), part.gen()));
        }
        builders.add(writer.method());
        return new Gen.Named(
                "outputOf" + Types.capitalized(operation.name()),
                new Gen.Built(
                        operation.result(),
                        parts,
                        operation.name().equals("toString")
                                ? new Invocation(operation)
                                : new NonNull(new Invocation(operation)),
                        writer.method().exceptions().isEmpty() ? Gen.Refusal.UNCHECKED : Gen.Refusal.CHECKED));
    }
}
