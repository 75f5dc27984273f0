package io.github.propwise.internal.input.value;

import com.palantir.javapoet.CodeBlock;
import io.github.propwise.internal.input.Gen;
import io.github.propwise.internal.input.code.Invocation;
import io.github.propwise.internal.input.constraint.ConstraintReader;
import io.github.propwise.internal.input.constraint.UnreadParameters;
import io.github.propwise.internal.law.Expr;
import io.github.propwise.internal.law.Input;
import io.github.propwise.internal.law.Operation;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.Program;
import io.github.propwise.internal.program.TypeInfo;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds a service without the collaborators that cannot be built, for methods that do not need them. */
public record BareReceivers(Program program, Factories factories, ConstraintReader reader, UnreadParameters unread) {

    public Generators.@Nullable Made of(Input input, List<MethodInfo> calls, Generators generators, String home) {
        TypeInfo type = program.type(input.type().erasure());
        if (type == null
                || !type.typeParameters().isEmpty()
                || !program.isAccessible(type, home)
                || input.uses().stream().anyMatch(use -> use.parameter() != Input.Use.RECEIVER)) {
            return null;
        }
        return factories.makers(type, home).stream()
                .filter(it -> it.isConstructor() && it.exceptions().isEmpty())
                .flatMap(it -> Stream.ofNullable(through(Operation.of(program, type, it), input, calls, generators)))
                .findFirst()
                .orElse(null);
    }

    private Generators.@Nullable Made through(
            Operation constructor, Input input, List<MethodInfo> calls, Generators generators) {
        if (constructor.overloaded()) {
            return null;
        }
        Set<MethodInfo> builders = new LinkedHashSet<>(List.of(constructor.method()));
        List<Gen.Variable> parts = new ArrayList<>();
        List<Integer> places = new ArrayList<>();
        for (Operation.Slot slot : constructor.slots()) {
            Generators.Made part = generators.of(
                    slot.type(), reader.of(List.of(new Input.Use(constructor.method(), slot.index())), input.range()));
            if (part != null) {
                builders.addAll(part.builders());
                parts.add(new Gen.Variable(slot.name(), part.gen()));
                places.add(slot.index());
            } else if (!unread.isOnlyStored(constructor.method(), slot.index(), calls)) {
                return null;
            }
        }
        Gen gen = new Gen.Built(
                input.type(),
                parts,
                (values, block) -> new Invocation(constructor)
                        .write(
                                constructor.slots().stream()
                                        .map(slot -> places.contains(slot.index())
                                                ? values.get(places.indexOf(slot.index()))
                                                : new Expr(slot.type(), CodeBlock.of("null")))
                                        .toList(),
                                block),
                parts.isEmpty() ? Gen.Refusal.NEVER : Gen.Refusal.UNCHECKED);
        return new Generators.Made(new Gen.Named(Generators.plural(input.type()), gen), builders);
    }
}
