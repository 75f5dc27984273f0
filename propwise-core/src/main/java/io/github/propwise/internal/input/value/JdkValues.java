package io.github.propwise.internal.input.value;

import com.palantir.javapoet.CodeBlock;
import io.github.propwise.internal.input.Gen;
import io.github.propwise.internal.input.code.MapOfEntries;
import io.github.propwise.internal.input.constraint.InputConstraints;
import io.github.propwise.internal.law.Expr;
import io.github.propwise.internal.law.Grounding;
import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.Words;
import io.github.propwise.internal.project.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Generators for the JDK's types and for parameters whose name tells their values, from two tables. */
final class JdkValues {
    private static final Map<String, List<List<String>>> BY_TYPE =
            Table.read(JdkValues.class, "jdk-values.tsv").stream().collect(Collectors.groupingBy(row -> row.get(0)));
    private static final List<List<String>> BY_NAME = Table.read(JdkValues.class, "named-values.tsv");

    private JdkValues() {}

    /** Values for a parameter such as {@code charsetName}, of which random ones would all be refused. */
    static @Nullable Gen named(JavaType type, InputConstraints constraints) {
        String words = String.join(" ", Words.of(constraints.hint()));
        for (List<String> row : BY_NAME) {
            if (type.is(row.get(0)) && words.matches(row.get(1))) {
                List<CodeBlock> values = row.subList(3, row.size()).stream()
                        .map(it -> Expr.fill(it, List.of()))
                        .toList();
                return new Gen.Named(row.get(2), new Gen.Constants(type, values));
            }
        }
        return null;
    }

    /** {@code parts} gives the generator for a part's type, or null when there is none. */
    static @Nullable Gen of(
            JavaType.Declared type,
            InputConstraints constraints,
            BiFunction<JavaType, InputConstraints, @Nullable Gen> parts) {
        List<Gen.Choice> choices = new ArrayList<>();
        List<CodeBlock> constants = new ArrayList<>();
        for (List<String> row : BY_TYPE.getOrDefault(type.name(), List.of())) {
            List<Gen.Variable> variables = new ArrayList<>();
            for (String spec : row.subList(2, row.size())) {
                String[] fields = spec.split(" ", -1);
                Gen part = part(type, fields[1], constraints, parts);
                if (part != null) {
                    variables.add(new Gen.Variable(fields[0], part));
                }
            }
            if (row.size() == 2) {
                CodeBlock value = Expr.fill(row.get(1), List.of());
                constants.add(row.get(1).contains("->") ? CodeBlock.of("($T) $L", type.typeName(), value) : value);
            } else if (variables.size() == row.size() - 2) {
                choices.add(new Gen.Choice(1, built(type, row, variables)));
            }
        }
        if (!constants.isEmpty()) {
            choices.add(0, new Gen.Choice(1, new Gen.Constants(type, constants)));
        }
        return choices.isEmpty() ? null : Gen.oneOf(type, choices);
    }

    /** The row of a map names its class in place of an expression. */
    private static Gen built(JavaType type, List<String> row, List<Gen.Variable> parts) {
        return row.get(2).endsWith(" entries")
                ? new Gen.Built(
                        type,
                        parts,
                        new MapOfEntries(type, JavaType.declared(row.get(1)).className()),
                        Gen.Refusal.NEVER)
                : Gen.template(type, row.get(1), parts);
    }

    /** A part is a range of ints, a primitive, a class, a type argument by its index, or a list or array of one. */
    private static @Nullable Gen part(
            JavaType.Declared type,
            String spec,
            InputConstraints constraints,
            BiFunction<JavaType, InputConstraints, @Nullable Gen> parts) {
        if (spec.contains("..")) {
            String[] limits = spec.split("\\.\\.", -1);
            return new Gen.Integral(JavaType.Primitive.INT, Long.parseLong(limits[0]), Long.parseLong(limits[1]));
        }
        if (spec.equals("entries")) {
            JavaType entry = JavaType.declared("java.util.Map$Entry", argument(type, 0), argument(type, 1));
            return parts.apply(JavaType.declared("java.util.List", entry), constraints);
        }
        if (spec.equals("elements")) {
            return parts.apply(JavaType.declared("java.util.List", argument(type, 0)), constraints);
        }
        return Character.isDigit(spec.charAt(0))
                ? parts.apply(argument(type, Integer.parseInt(spec)), constraints.inside())
                : parts.apply(type(spec), constraints);
    }

    private static JavaType argument(JavaType.Declared type, int index) {
        return index < type.arguments().size() ? type.arguments().get(index) : Grounding.INTEGER;
    }

    private static JavaType type(String name) {
        if (name.endsWith("[]")) {
            return new JavaType.Array(type(name.substring(0, name.length() - 2)));
        }
        return name.contains(".") ? JavaType.declared(name) : JavaType.Primitive.valueOf(name.toUpperCase(Locale.ROOT));
    }
}
