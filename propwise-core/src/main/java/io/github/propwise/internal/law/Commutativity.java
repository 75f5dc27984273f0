package io.github.propwise.internal.law;

import io.github.propwise.internal.program.JavaType;
import io.github.propwise.model.Evidence;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The order of the operands does not matter. */
final class Commutativity implements Rule {
    @Override
    public void infer(Site site, Consumer<Law> found) {
        Site.Operands operands = site.operands();
        if (operands != null) {
            binary(site, operands, found);
        } else if (site.operation.parameters().size() == 1
                && site.operation.parameters().get(0).type() instanceof JavaType.Array array
                && array.component() instanceof JavaType.Primitive
                && array.component().equals(site.result())) {
            overArray(site, array, found);
        }
    }

    private static void binary(Site site, Site.Operands operands, Consumer<Law> found) {
        JavaType type = operands.left().type();
        boolean appends = Types.size(type) != null && !type.is("java.util.Set") && site.takesResult(operands.left());
        Support support = site.support("commutativity", operands.left(), !appends);
        if (support == null
                && Types.isBoolean(site.result())
                && !site.operation.method().id().endsWith("#equals(java.lang.Object)")) {
            support = symmetry(site);
        }
        Sameness sameness = support == null ? null : Sameness.ofNumbers(site.program, site.result());
        if (support == null || sameness == null) {
            return;
        }
        String f = site.name();
        String name = f + (site.takesResult(operands.left()) ? "IsCommutative" : "IsSymmetric");
        found.accept(site.law(
                "commutativity", name, f + "(a, b) == " + f + "(b, a)", site.defined(support), Input.Range.ANY, s -> {
                    Expr a = s.input("a", type);
                    Expr b = s.input("b", type);
                    Expr ab = s.result("ab", site.operation, operands.of(a, b));
                    Expr ba = s.result("ba", site.operation, operands.of(b, a));
                    s.then().same(sameness, f + " gives the same in either order", ab, ba);
                }));
    }

    private static @Nullable Support symmetry(Site site) {
        if (site.words.stream().anyMatch(word -> word.matches("than|or|before|after|any"))) {
            return null;
        }
        Support support = site.byName("symmetry");
        return support != null && site.words.contains("equal") && site.javadoc().contains("equal")
                ? new Support(Evidence.DOCUMENTED, "its Javadoc promises a test of equality")
                : support;
    }

    private static void overArray(Site site, JavaType.Array array, Consumer<Law> found) {
        Support support = site.byName("commutativity");
        if (support == null) {
            return;
        }
        String f = site.name();
        Operation.Slot values = site.operation.slot(0);
        String pair = "new " + array.erasure() + " {#0, #1}";
        found.accept(site.law(
                "commutativity",
                f + "IgnoresOrder",
                f + "({a, b}) == " + f + "({b, a})",
                site.defined(support),
                Input.Range.ANY,
                s -> {
                    Expr a = s.input("a", array.component());
                    Expr b = s.input("b", array.component());
                    Expr ab = s.result("ab", site.operation, Map.of(values, Expr.of(array, pair, a, b)));
                    Expr ba = s.result("ba", site.operation, Map.of(values, Expr.of(array, pair, b, a)));
                    s.then().same(f + " gives the same in either order", ab, ba);
                }));
    }
}
