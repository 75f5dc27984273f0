package io.github.propwise.internal.infer.input.value;

import com.palantir.javapoet.CodeBlock;
import io.github.propwise.internal.base.project.Table;
import io.github.propwise.internal.infer.input.Gen;
import io.github.propwise.internal.infer.input.code.Construction;
import io.github.propwise.internal.infer.input.code.MapOfEntries;
import io.github.propwise.internal.infer.input.code.Template;
import io.github.propwise.internal.infer.input.constraint.InputConstraints;
import io.github.propwise.internal.infer.input.plain.AwkwardMoments;
import io.github.propwise.internal.infer.law.Expr;
import io.github.propwise.internal.infer.law.Grounding;
import io.github.propwise.internal.infer.law.Input;
import io.github.propwise.internal.read.bytecode.ClassFiles;
import io.github.propwise.internal.read.program.JavaType;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Generators for the types of the JDK and of the libraries that stand in for it, from tables. */
public record JdkValues(Generators generators) {
    private static final String OUTSIZED = "outsized";
    private static final int USUAL_FOR_EACH_OUTSIZED = 6;
    private static final Map<String, List<List<String>>> BY_TYPE = Stream.of("jdk-values.tsv", "library-values.tsv")
            .flatMap(table -> Table.read(JdkValues.class, table).stream())
            .collect(Collectors.groupingBy(row -> row.get(0)));

    /** Null when the table has no row for the type. */
    @Nullable
    Supply of(JavaType.Declared type, Request request) {
        InputConstraints constraints = request.constraints();
        if (type.is("java.lang.Class")) {
            return classes(type, request);
        }
        if (type.is("java.util.Collection") && constraints.hint().matches(".* set\\d?")) {
            return Generators.widened(
                    type, generators.of(new JavaType.Declared("java.util.Set", type.arguments()), request));
        }
        List<List<String>> rows = BY_TYPE.get(type.name());
        if (rows == null
                || generators.program.classFiles().origin(type.name().replace('.', '/')) == ClassFiles.Origin.MODULE) {
            return null;
        }
        Alternatives ways = new Alternatives(type);
        List<CodeBlock> constants = rows.stream()
                .filter(row -> row.size() == 2 && !row.get(1).startsWith("new "))
                .map(row -> constant(type, row.get(1)))
                .toList();
        if (!constants.isEmpty()) {
            ways.add(1, new Supply.Found(new Gen.Constants(type, constants)));
        }
        // A new object may be changed, so each try needs its own.
        List<List<String>> made = rows.stream()
                .filter(row -> row.size() > 2 || row.get(1).startsWith("new "))
                .filter(row -> !row.contains(OUTSIZED) || constraints.range() == Input.Range.OUTSIZED)
                .toList();
        int usual = made.stream().anyMatch(row -> row.contains(OUTSIZED)) ? USUAL_FOR_EACH_OUTSIZED : 1;
        made.forEach(row -> ways.add(row.contains(OUTSIZED) ? 1 : usual, built(type, row, request)));
        return ways.choice()
                .map(gen -> gen instanceof Gen.Named
                        ? gen
                        : new Gen.Named(
                                gen instanceof Gen.Constants ? GenNames.plural(type) : GenNames.of(type, constraints),
                                gen));
    }

    private static CodeBlock constant(JavaType type, String expression) {
        CodeBlock value = Expr.fill(expression, List.of());
        return expression.contains("->") ? CodeBlock.of("(($T) $L)", type.typeName(), value) : value;
    }

    private Supply built(JavaType.Declared type, List<String> row, Request request) {
        Parts parts = new Parts();
        Gen.Refusal refusal = Gen.Refusal.NEVER;
        Construction construction = new Template(row.get(1));
        for (String cell : row.subList(2, row.size())) {
            String[] fields = cell.split(" ", -1);
            if (fields.length == 1) {
                refusal = cell.equals("throws") ? Gen.Refusal.CHECKED : refusal;
                continue;
            }
            if (fields[1].equals("entries")) {
                construction =
                        new MapOfEntries(type, JavaType.declared(row.get(1)).className());
            }
            parts.add(fields[0], part(type, fields[1], request));
        }
        return parts.build(type, construction, refusal);
    }

    private Supply part(JavaType.Declared type, String spec, Request request) {
        if (spec.contains("..")) {
            String[] limits = spec.split("\\.\\.", -1);
            return new Supply.Found(
                    new Gen.Integral(JavaType.Primitive.INT, Long.parseLong(limits[0]), Long.parseLong(limits[1])));
        }
        return switch (spec) {
            case "moment" -> new Supply.Found(AwkwardMoments.INSTANTS);
            case "day" -> new Supply.Found(AwkwardMoments.DAYS);
            case "entries" ->
                generators.of(
                        JavaType.declared(
                                "java.util.List",
                                JavaType.declared("java.util.Map$Entry", argument(type, 0), argument(type, 1))),
                        request);
            case "elements" -> generators.of(JavaType.declared("java.util.List", argument(type, 0)), request);
            case "sorted" ->
                generators.program.isSubtype(argument(type, 0).erasure(), "java.lang.Comparable")
                        ? part(type, "elements", request)
                        : new Supply.Missing(type);
            case "0", "1" -> generators.of(argument(type, Integer.parseInt(spec)), request.item());
            default -> generators.of(type(spec), request);
        };
    }

    /**
     * Class literals. Deep inside a value only an enum's is given, since code that reflects on a class mostly refuses
     * these.
     */
    private Supply classes(JavaType.Declared type, Request request) {
        JavaType argument = type.arguments().isEmpty() ? null : type.arguments().get(0);
        JavaType bound = argument instanceof JavaType.Wildcard wildcard ? wildcard.bound() : argument;
        List<CodeBlock> values = bound == null
                ? Stream.of(
                                "java.lang.String",
                                "java.lang.Integer",
                                "int",
                                "int[]",
                                "java.util.ArrayList",
                                "java.util.List",
                                "java.time.DayOfWeek")
                        .map(it -> CodeBlock.of("$T.class", type(it).typeName()))
                        .toList()
                : List.of(CodeBlock.of("$T.class", bound.typeName()));
        boolean usable = (bound == null || bound.erased().equals(bound))
                && (request.depth() <= 1 || (bound != null && generators.program.isEnum(bound)));
        return usable ? new Supply.Found(new Gen.Constants(type, values)) : new Supply.Missing(type);
    }

    private static JavaType argument(JavaType.Declared type, int index) {
        return index < type.arguments().size() ? type.arguments().get(index) : Grounding.INTEGER;
    }

    /** A type as the tables write it, with one level of arguments. */
    public static JavaType type(String name) {
        if (name.endsWith("[]")) {
            return new JavaType.Array(type(name.substring(0, name.length() - 2)));
        }
        if (name.endsWith(">")) {
            int open = name.indexOf('<');
            return new JavaType.Declared(
                    name.substring(0, open),
                    Stream.of(name.substring(open + 1, name.length() - 1).split(",", -1))
                            .map(JdkValues::type)
                            .toList());
        }
        return Stream.<JavaType>of(JavaType.Primitive.values())
                .filter(it -> it.is(name))
                .findFirst()
                .orElseGet(() -> JavaType.declared(name));
    }
}
