package io.github.propwise.internal.law;

import io.github.propwise.internal.program.JavaType;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A result is sorted, or holds the same elements as the argument. */
final class Ordering implements Rule {
    @Override
    public void infer(Site site, Consumer<Law> found) {
        JavaType element = Types.element(site.result());
        if (element == null || site.operation.parameters().isEmpty() || element instanceof JavaType.Wildcard) {
            return;
        }
        Operation.Slot data = site.operation.slot(0);
        Sameness elements = Sameness.of(site.program, element);
        boolean collection = data.type() instanceof JavaType.Declared declared
                && Types.size(declared) != null
                && declared.arguments().equals(List.of(element));
        if (!(collection || element.equals(Types.element(data.type()))) || elements == null) {
            return;
        }
        String f = site.name();
        boolean natural = site.operation.parameters().size() == 1
                && site.words.stream()
                        .noneMatch(word -> word.matches("by|desc|descending|reverse|topologically|ignore"))
                && site.program.isSubtype(element.boxed().erasure(), "java.lang.Comparable");
        Support sorted = natural
                ? site.support("sortedness", data, site.words.size() == 1 || site.words.contains("copy"))
                : null;
        if (sorted != null) {
            found.accept(site.law(
                    "sortedness",
                    f + "GivesAscendingOrder",
                    f + "(x) is in ascending order",
                    sorted,
                    Input.Range.FINITE,
                    s -> {
                        Expr result = s.result("result", site.operation, Map.of());
                        Expr list = s.then().let("elements", list(result, element));
                        s.same(
                                f + " gives ascending order",
                                Expr.of(
                                        list.type(),
                                        "#0.stream().sorted().collect(java.util.stream.Collectors.toList())",
                                        list),
                                list);
                    }));
        }
        boolean keepsAll =
                site.words.stream().noneMatch(word -> word.matches("unique|distinct|top|keys|indices|union"));
        Support permutes = site.support("permutation", data, keepsAll);
        if (permutes != null && !(element instanceof JavaType.Array)) {
            found.accept(site.law(
                    "permutation",
                    f + "KeepsTheElements",
                    f + "(x) has the elements of x",
                    permutes,
                    Input.Range.ANY,
                    s -> {
                        Expr result = s.result("result", site.operation, Map.of());
                        s.then()
                                .same(
                                        f + " keeps each element as often as it came",
                                        counts(s.input(data), element),
                                        counts(result, element));
                    }));
        }
    }

    private static Expr list(Expr values, JavaType element) {
        JavaType type = JavaType.declared("java.util.List", element.boxed());
        if (!(values.type() instanceof JavaType.Array)) {
            return values;
        }
        return element instanceof JavaType.Primitive
                ? Expr.of(
                        type,
                        "java.util.stream.IntStream.range(0, #0.length).mapToObj(it -> #0[it]).collect(java.util.stream.Collectors.toList())",
                        values)
                : Expr.of(type, "java.util.Arrays.asList(#0)", values);
    }

    private static Expr counts(Expr values, JavaType element) {
        return Expr.of(
                JavaType.declared("java.util.Map", element.boxed(), JavaType.Primitive.LONG.boxed()),
                "#0.stream().collect(java.util.stream.Collectors.groupingBy(it -> it, java.util.stream.Collectors.counting()))",
                list(values, element));
    }
}
