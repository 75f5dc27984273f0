package io.github.propwise.internal.input;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import io.github.propwise.PropWiseException;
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
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Generators for classes outside the JDK: their constants, constructors, factories, builders and subtypes. */
record UserValues(Program program, Ways ways, Demands demands, Generators generators, String home, boolean fresh) {
    private static final int MAX_WAYS = 6;
    private static final int MAX_SUBTYPES = 6;
    private static final int MAX_CONSTANTS = 12;

    /** The user's own generator, which is trusted, and which takes the place of all others. */
    @Nullable
    Gen supplied(JavaType type, Input.Range range, int depth) {
        for (MethodInfo method : depth > MAX_WAYS ? List.<MethodInfo>of() : ways.supplied(type)) {
            List<Gen.Variable> parts = new ArrayList<>();
            for (MethodInfo.Parameter parameter : method.parameters()) {
                Gen part = generators.of(
                        parameter.type(),
                        Demand.any(range),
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
                            it -> CodeBlock.of("$T.$L($L)", owner, method.name(), CodeBlock.join(it, ", ")),
                            List.of(),
                            false,
                            refusal(List.of(method))));
        }
        return null;
    }

    @Nullable
    Gen of(JavaType.Declared type, TypeInfo info, Input.Range range, int depth) {
        List<Gen.Choice> choices = new ArrayList<>();
        List<CodeBlock> constants = info.fields().stream()
                .filter(field ->
                        !fresh && Ways.isConstant(field, info) && field.type().equals(type))
                .limit(MAX_CONSTANTS)
                .map(field -> CodeBlock.of("$T.$L", type.className(), field.name()))
                .toList();
        if (!constants.isEmpty() && !info.methods().isEmpty()) {
            generators.uses(info.methods().get(0));
            choices.add(new Gen.Choice(1, new Gen.Constants(type, constants)));
        }
        List<Gen> made = new ArrayList<>();
        for (MethodInfo maker : spread(ways.makers(info, home))) {
            Gen gen = made.size() < (depth == 0 ? MAX_WAYS : 2) ? made(type, info, maker, range, depth) : null;
            if (gen != null) {
                made.add(gen);
            }
        }
        made.sort(Comparator.comparingInt(
                gen -> gen instanceof Gen.Built built ? built.parts().size() : 0));
        ways.starter(info, home).ifPresent(starter -> made.addAll(built(type, info, starter, range, depth)));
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
                operation::code,
                calls.stream().skip(1).map(MethodInfo::name).toList(),
                operation.overloaded(),
                refusal(calls));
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
        for (MethodInfo setter : ways.setters(info, home, fluent)) {
            if (parts.size() < Ways.MAX_PARTS
                    && addParts(parts, Operation.of(program, info, type, setter, Map.of()), range, depth)) {
                used.add(setter);
            }
        }
        return used;
    }

    private boolean addParts(List<Gen.Variable> parts, Operation operation, Input.Range range, int depth) {
        for (Operation.Slot slot : operation.parameters()) {
            Demand demand = demands.of(List.of(new Input.Use(operation.method(), slot.index())), range)
                    .by(operation.subject());
            Gen part = generators.of(slot.type(), demand, depth + 1);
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
                builder == null ? null : ways.finisher(builder, info, home).orElse(null);
        if (builder == null
                || finisher == null
                || !type.arguments().isEmpty()
                || !builder.typeParameters().isEmpty()) {
            return List.of();
        }
        List<Gen.Variable> parts = new ArrayList<>();
        List<MethodInfo> setters = configure(parts, JavaType.declared(builder.name()), builder, true, range, depth);
        CodeBlock start = Operation.of(program, starter.isConstructor() ? builder : info, starter)
                .call(List.of())
                .code();
        List<Gen> gens = new ArrayList<>();
        boolean hasDefaults =
                ways.makers(info, home).stream().anyMatch(it -> it.parameters().isEmpty());
        for (int i = 0; hasDefaults && depth == 0 && parts.size() > 1 && i < parts.size(); i++) {
            gens.add(chain(type, start, List.of(setters.get(i)), List.of(parts.get(i)), finisher));
        }
        gens.add(chain(type, start, setters, parts, finisher));
        Stream.concat(Stream.of(starter, finisher), setters.stream()).forEach(generators::uses);
        return gens;
    }

    private static Gen chain(
            JavaType type, CodeBlock start, List<MethodInfo> setters, List<Gen.Variable> parts, MethodInfo finisher) {
        Function<List<CodeBlock>, CodeBlock> expression = codes -> {
            CodeBlock.Builder chain = start.toBuilder();
            for (int i = 0; i < setters.size(); i++) {
                chain.add(
                        setters.size() > 2 ? "\n$>$>.$L($L)$<$<" : ".$L($L)",
                        setters.get(i).name(),
                        codes.get(i));
            }
            return chain.add(setters.size() > 2 ? "\n$>$>.$L()$<$<" : ".$L()", finisher.name())
                    .build();
        };
        return new Gen.Built(
                type,
                parts,
                expression,
                List.of(),
                false,
                finisher.exceptions().isEmpty() ? Gen.Refusal.UNCHECKED : Gen.Refusal.CHECKED);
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
                Optional.ofNullable(generators.of(self, Demand.any(range), depth))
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
