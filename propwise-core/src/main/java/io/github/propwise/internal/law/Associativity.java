package io.github.propwise.internal.law;

import java.util.function.Consumer;

/** The grouping of the operands does not matter. */
final class Associativity implements Rule {
    @Override
    public void infer(Site site, Consumer<Law> found) {
        Site.Operands operands = site.closedOperands();
        if (operands == null) {
            return;
        }
        Support support = site.support("associativity", operands.left(), true);
        Sameness sameness = support == null ? null : Sameness.ofNumbers(site.program, site.result());
        if (support == null || sameness == null) {
            return;
        }
        // Arithmetic may round or overflow by design; choosing one of the operands, or a divisor of them, may not.
        boolean exact = site.named("absorption") || site.named("gcd");
        String f = site.name();
        String statement = "%1$s(%1$s(a, b), c) == %1$s(a, %1$s(b, c))".formatted(f);
        found.accept(site.law(
                "associativity",
                f + "IsAssociative",
                statement,
                site.defined(support),
                exact ? Input.Range.FINITE : Input.Range.SMALL,
                s -> {
                    Expr a = s.input("a", operands.left().type());
                    Expr b = s.input("b", operands.left().type());
                    Expr c = s.input("c", operands.left().type());
                    Expr ab = s.result("ab", site.operation, operands.of(a, b));
                    Expr bc = s.result("bc", site.operation, operands.of(b, c));
                    Expr left = s.result("leftFirst", site.operation, operands.of(ab, c));
                    Expr right = s.result("rightFirst", site.operation, operands.of(a, bc));
                    s.then().same(sameness, f + " gives the same in either grouping", left, right);
                }));
    }
}
