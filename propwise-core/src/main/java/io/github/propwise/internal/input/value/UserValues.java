package io.github.propwise.internal.input.value;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import io.github.propwise.PropWiseException;
import io.github.propwise.internal.input.Gen;
import io.github.propwise.internal.input.code.BuilderChain;
import io.github.propwise.internal.input.code.Construction;
import io.github.propwise.internal.input.code.Invocation;
import io.github.propwise.internal.input.code.Setters;
import io.github.propwise.internal.input.constraint.ConstraintReader;
import io.github.propwise.internal.input.constraint.InputConstraints;
import io.github.propwise.internal.law.Expr;
import io.github.propwise.internal.law.Grounding;
import io.github.propwise.internal.law.Input;
import io.github.propwise.internal.law.Operation;
import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.Program;
import io.github.propwise.internal.program.TypeInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Generators for classes outside the JDK: their constants, constructors, factories, builders and subtypes. */
record UserValues(
        Program program,
        Factories factories,
        ConstraintReader reader,
        Generators generators,
        String home,
        boolean fresh) {
    private static final int MAX_WAYS = 6;
    private static final int MAX_SUBTYPES = 6;
    private static final int MAX_CONSTANTS = 12;

    /** The user's own generator, which is trusted, and which takes the place of all others. */
    @Nullable
    Gen supplied(JavaType type, Input.Range range, int depth) {
        for (MethodInfo method : depth > MAX_WAYS ? List.<MethodInfo>of() : factories.supplied(type)) {
            List<Gen.Variable> parts = new ArrayList<>();
            for (MethodInfo.Parameter parameter : method.parameters()) {
                Gen part = generators.of(
                        parameter.type(),
                        InputConstraints.any(range),
                        parameter.type().is(type.erasure()) ? MAX_WAYS + 1 : depth + 1);
                if (part == null) {
                    throw new PropWiseException("The generator " + method.id() + " takes a "
                            + parameter.type().erasure()
                            + ", which cannot be built. Give it simple parameters, such as int or String.");
                }
                // A class file without its source does not tell the names.
                parts.add(new Gen.Variable(
                        parameter.name().replaceFirst("^arg0$", "value").replaceFirst("^arg(?=\\d)", "value"), part));
            }
            TypeName owner = JavaType.declared(method.owner()).className();
            return new Gen.Named(
                    Generators.plural(type),
                    new Gen.Built(
                            type,
                            parts,
                            (values, block) -> new Expr(
                                    Construction.UNTYPED,
                                    CodeBlock.of(
                                            "$T.$L($L)",
                                            owner,
                                            method.name(),
                                            CodeBlock.join(Construction.codes(values), ", "))),
                            refusal(List.of(method))));
        }
        return null;
    }

    @Nullable
    Gen of(JavaType.Declared type, TypeInfo info, Input.Range range, int depth) {
        List<Gen.Choice> choices = new ArrayList<>();
        List<CodeBlock> constants = info.fields().stream()
                .filter(field -> !fresh
                        && Factories.isConstant(field, info)
                        && field.type().equals(type))
                .limit(MAX_CONSTANTS)
                .map(field -> CodeBlock.of("$T.$L", type.className(), field.name()))
                .toList();
        if (!constants.isEmpty() && !info.methods().isEmpty()) {
            generators.uses(info.methods().get(0));
            choices.add(new Gen.Choice(1, new Gen.Constants(type, constants)));
        }
        List<Gen> made = new ArrayList<>();
        for (MethodInfo maker : spread(factories.makers(info, home))) {
            Gen gen = made.size() < (depth == 0 ? MAX_WAYS : 2) ? made(type, info, maker, range, depth) : null;
            if (gen != null) {
                made.add(gen);
            }
        }
        made.sort(Comparator.comparingInt(
                gen -> gen instanceof Gen.Built built ? built.parts().size() : 0));
        factories.starter(info, home).ifPresent(starter -> made.addAll(built(type, info, starter, range, depth)));
        if (info.isAbstract() && (made.isEmpty() || !info.permitted().isEmpty())) {
            made.addAll(subtypes(type, info, range, depth));
        }
        made.forEach(gen -> choices.add(new Gen.Choice(
                gen instanceof Gen.Built built && built.parts().isEmpty() ? 1 : 2, gen)));
        return choices.isEmpty() ? null : Gen.oneOf(type, choices);
    }

    /** The simplest and the richest in turn, so that a limit keeps both the defaults and the flags. */
    private static List<MethodInfo> spread(List<MethodInfo> makers) {
        List<MethodInfo> current =
                makers.stream().filter(it -> !it.isDeprecated()).toList();
        List<MethodInfo> order = new ArrayList<>();
        for (int i = 0; i < current.size(); i++) {
            order.add(current.get(i % 2 == 0 ? i / 2 : current.size() - 1 - i / 2));
        }
        order.addAll(makers.subList(current.size(), makers.size()));
        return order;
    }

    private @Nullable Gen made(JavaType.Declared type, TypeInfo info, MethodInfo maker, Input.Range range, int depth) {
        Map<String, JavaType> known = new HashMap<>();
        if (maker.returnType() instanceof JavaType.Declared result) {
            for (int i = 0;
                    i < Math.min(result.arguments().size(), type.arguments().size());
                    i++) {
                if (result.arguments().get(i) instanceof JavaType.Variable variable) {
                    known.put(variable.name(), type.arguments().get(i));
                }
            }
        }
        Operation operation = Operation.of(program, info, type, maker, known);
        List<Gen.Variable> parts = new ArrayList<>();
        if (!operation.result().equals(type) || !addParts(parts, operation, range, depth)) {
            return null;
        }
        List<MethodInfo> calls = new ArrayList<>(List.of(maker));
        if (parts.isEmpty() && maker.isConstructor() && !fresh) {
            calls.addAll(configure(parts, type, info, false, range, depth));
        }
        calls.forEach(generators::uses);
        return new Gen.Built(
                type,
                parts,
                calls.size() == 1
                        ? new Invocation(operation)
                        : new Setters(
                                type,
                                new Invocation(operation),
                                operations(info, type, calls.subList(1, calls.size()))),
                refusal(calls));
    }

    private List<Operation> operations(TypeInfo info, JavaType.Declared type, List<MethodInfo> methods) {
        return methods.stream()
                .map(it -> Operation.of(program, info, type, it, Map.of()))
                .toList();
    }

    /** Adds a part for each setter whose value can be built, and returns those setters. */
    private List<MethodInfo> configure(
            List<Gen.Variable> parts,
            JavaType.Declared type,
            TypeInfo info,
            boolean fluent,
            Input.Range range,
            int depth) {
        List<MethodInfo> used = new ArrayList<>();
        for (MethodInfo setter : factories.setters(info, home, fluent)) {
            if (parts.size() < Factories.MAX_PARTS
                    && addParts(parts, Operation.of(program, info, type, setter, Map.of()), range, depth)) {
                used.add(setter);
            }
        }
        return used;
    }

    private boolean addParts(List<Gen.Variable> parts, Operation operation, Input.Range range, int depth) {
        for (Operation.Slot slot : operation.parameters()) {
            InputConstraints constraints = reader.of(List.of(new Input.Use(operation.method(), slot.index())), range)
                    .by(operation.subject());
            Gen part = generators.of(slot.type(), constraints, depth + 1);
            if (part == null) {
                return false;
            }
            boolean taken = parts.stream().anyMatch(it -> it.name().equals(slot.name()));
            parts.add(new Gen.Variable(taken ? slot.name() + parts.size() : slot.name(), part));
        }
        return true;
    }

    /** A builder with all its options set, and where the object works without them, with each one alone. */
    private List<Gen> built(JavaType.Declared type, TypeInfo info, MethodInfo starter, Input.Range range, int depth) {
        TypeInfo builder = program.type(
                starter.isConstructor() ? starter.owner() : starter.returnType().erasure());
        MethodInfo finisher =
                builder == null ? null : factories.finisher(builder, info, home).orElse(null);
        if (builder == null
                || finisher == null
                || !type.arguments().isEmpty()
                || !builder.typeParameters().isEmpty()) {
            return List.of();
        }
        List<Gen.Variable> parts = new ArrayList<>();
        JavaType.Declared self = JavaType.declared(builder.name());
        List<MethodInfo> setters = configure(parts, self, builder, true, range, depth);
        List<Operation> options = operations(builder, self, setters);
        Operation finish = Operation.of(program, builder, finisher);
        Operation start = Operation.of(program, starter.isConstructor() ? builder : info, starter);
        List<Gen> gens = new ArrayList<>();
        boolean hasDefaults = factories.makers(info, home).stream()
                .anyMatch(it -> it.parameters().isEmpty());
        for (int i = 0; hasDefaults && depth == 0 && parts.size() > 1 && i < parts.size(); i++) {
            gens.add(chain(type, start, List.of(options.get(i)), List.of(parts.get(i)), finish));
        }
        gens.add(chain(type, start, options, parts, finish));
        Stream.concat(Stream.of(starter, finisher), setters.stream()).forEach(generators::uses);
        return gens;
    }

    private static Gen chain(
            JavaType type, Operation start, List<Operation> options, List<Gen.Variable> parts, Operation finish) {
        return new Gen.Built(
                type,
                parts,
                new BuilderChain(start, options, finish),
                finish.method().exceptions().isEmpty() ? Gen.Refusal.UNCHECKED : Gen.Refusal.CHECKED);
    }

    private List<Gen> subtypes(JavaType.Declared type, TypeInfo info, Input.Range range, int depth) {
        List<Gen> gens = new ArrayList<>();
        for (TypeInfo subtype : program.subtypes(info.name())) {
            boolean sameArguments =
                    subtype.typeParameters().size() == type.arguments().size();
            JavaType.Declared self = sameArguments
                    ? new JavaType.Declared(subtype.name(), type.arguments())
                    : new Grounding(program).of(subtype);
            if (!subtype.isAbstract()
                    && type.equals(program.asSupertype(self, info.name()))
                    && gens.size() < (depth == 0 || !info.permitted().isEmpty() ? MAX_SUBTYPES : 2)) {
                Optional.ofNullable(generators.of(self, InputConstraints.any(range), depth))
                        .ifPresent(gens::add);
            }
        }
        return gens;
    }

    /** A maker that only stores its arguments refuses none. */
    private Gen.Refusal refusal(List<MethodInfo> calls) {
        if (calls.stream()
                .flatMap(it -> it.exceptions().stream())
                .anyMatch(it -> !program.isSubtype(it, "java.lang.RuntimeException"))) {
            return Gen.Refusal.CHECKED;
        }
        for (MethodInfo method : calls) {
            MethodNode code = program.code(method);
            boolean stores = code != null
                    && StreamSupport.stream(code.instructions.spliterator(), false)
                            .allMatch(it -> it.getOpcode() <= Opcodes.ALOAD
                                    || it.getOpcode() == Opcodes.PUTFIELD
                                    || it.getOpcode() == Opcodes.RETURN
                                    || (it instanceof MethodInsnNode call
                                            && call.owner.matches("java/lang/(?:Object|Record)")));
            if (!stores && !method.parameters().isEmpty()) {
                return Gen.Refusal.UNCHECKED;
            }
        }
        return Gen.Refusal.NEVER;
    }
}
