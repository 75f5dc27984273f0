package io.github.propwise.internal.law;

import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.model.Evidence;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What {@code Object} requires of {@code equals} and {@code hashCode}. */
final class EqualsContract implements Rule {
    private static final Support SUPPORT = new Support(Evidence.CONTRACT, "the contract of Object.equals and hashCode");

    @Override
    public void infer(Site site, Consumer<Law> found) {
        Operation equals = site.operation;
        if (!equals.method().id().endsWith("#equals(java.lang.Object)")
                || equals.method().isStatic()) {
            return;
        }
        MethodInfo hashCode = site.program.resolve(equals.subject().name(), "hashCode", "()I");
        List<MethodInfo> both = hashCode == null || hashCode.declaration() == null
                ? List.of(equals.method())
                : List.of(equals.method(), hashCode);
        found.accept(site.law(
                "equals-contract",
                List.of(equals.method()),
                "equalsIsReflexiveAndRejectsNull",
                "a.equals(a) and not a.equals(null)",
                SUPPORT,
                Input.Range.ANY,
                s -> {
                    Expr a = s.input("a", equals.self());
                    Expr itself = s.then().let("equalsItself", test(s, equals, a, a));
                    s.holds("a value equals itself", "#0", itself);
                    Expr none = s.let(
                            "equalsNull",
                            test(
                                    s,
                                    equals,
                                    a,
                                    Expr.of(
                                            JavaType.OBJECT,
                                            equals.overloaded() ? "(java.lang.Object) null" : "null")));
                    s.holds("no value equals null", "!#0", none);
                }));
        found.accept(site.law(
                "equals-contract",
                List.of(equals.method()),
                "equalsIsSymmetricAndTransitive",
                "equals is symmetric and transitive",
                SUPPORT,
                Input.Range.ANY,
                s -> {
                    Expr a = s.input("a", equals.self());
                    Expr b = s.input("b", equals.self());
                    Expr c = s.input("c", equals.self());
                    Expr ab = s.then().let("ab", test(s, equals, a, b));
                    s.same("equals gives the same in either order", ab, test(s, equals, b, a));
                    s.when(
                            ab,
                            () -> s.same(
                                    "equal values equal the same values",
                                    test(s, equals, a, c),
                                    test(s, equals, b, c)));
                }));
        if (hashCode != null) {
            Operation hash = Operation.of(site.program, equals.subject(), hashCode);
            found.accept(site.law(
                    "equals-contract",
                    both,
                    "equalValuesHaveEqualHashCodes",
                    "a.equals(b) implies a.hashCode() == b.hashCode()",
                    SUPPORT,
                    Input.Range.ANY,
                    s -> {
                        Expr a = s.input("a", equals.self());
                        Expr b = s.input("b", equals.self());
                        Operation.Slot self = hash.slots().get(0);
                        s.then()
                                .when(
                                        test(s, equals, a, b),
                                        () -> s.same(
                                                "equal values have equal hash codes",
                                                s.call(hash, Map.of(self, a)),
                                                s.call(hash, Map.of(self, b))));
                    }));
        }
    }

    static Expr test(Script script, Operation equals, Expr a, Expr b) {
        return script.call(
                equals, Map.of(equals.slots().get(0), a, equals.slots().get(1), b));
    }
}
