package io.github.propwise.internal.law;

import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.model.Evidence;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** What {@code Comparable} and {@code Comparator} require of an ordering. */
final class CompareContract implements Rule {
    private static final String KIND = "compare-contract";
    private static final Pattern DISCLAIMER =
            Pattern.compile("(?:inconsistent|not consistent) with\\W+(?:\\w+\\W+){0,2}equals|ignor");

    @Override
    public void infer(Site site, Consumer<Law> found) {
        Site.Operands operands =
                site.result() == JavaType.Primitive.INT && site.words.get(0).equals("compare") ? site.operands() : null;
        if (operands == null) {
            return;
        }
        Operation compare = site.operation;
        String f = site.name();
        String subject = compare.subject().name();
        boolean natural = f.equals("compareTo")
                && operands.left().isReceiver()
                && site.program.isSubtype(subject, "java.lang.Comparable");
        boolean comparator = f.equals("compare")
                && !compare.method().isStatic()
                && site.program.isSubtype(subject, "java.util.Comparator");
        Support support = natural || comparator
                ? new Support(Evidence.CONTRACT, "the contract of " + (natural ? "Comparable" : "Comparator"))
                : new Support(Evidence.NAME, "'compare' in its name");
        JavaType type = operands.left().type();
        found.accept(site.law(
                KIND,
                f + "IsAntisymmetric",
                "sign(" + f + "(a, b)) == -sign(" + f + "(b, a))",
                support,
                Input.Range.ANY,
                s -> {
                    Expr a = s.input("a", type);
                    Expr b = s.input("b", type);
                    Expr ab = s.result("ab", compare, operands.of(a, b));
                    Expr ba = s.result("ba", compare, operands.of(b, a));
                    s.then()
                            .holds(
                                    "swapping the operands reverses the sign",
                                    "java.lang.Integer.signum(#0) == -java.lang.Integer.signum(#1)",
                                    ab,
                                    ba);
                }));
        found.accept(site.law(
                KIND, f + "IsTransitive", "a <= b and b <= c imply a <= c", support, Input.Range.ANY, s -> {
                    Expr a = s.input("a", type);
                    Expr b = s.input("b", type);
                    Expr c = s.input("c", type);
                    Expr ab = s.result("ab", compare, operands.of(a, b));
                    Expr bc = s.result("bc", compare, operands.of(b, c));
                    Expr ac = s.result("ac", compare, operands.of(a, c));
                    s.then()
                            .holds(
                                    "the order is transitive",
                                    "#0 > 0 || #1 > 0 || (#0 == 0 && #1 == 0 ? #2 == 0 : #2 < 0)",
                                    ab,
                                    bc,
                                    ac);
                }));
        if (natural
                && !Docs.of(compare.method().javadoc() + compare.subject().javadoc())
                        .says(DISCLAIMER)) {
            site.siblings(it -> it.id().endsWith("#equals(java.lang.Object)"))
                    .findFirst()
                    .ifPresent(equals -> found.accept(consistent(site, operands, equals)));
        }
    }

    /** Java only recommends this. */
    private static Law consistent(Site site, Site.Operands operands, Operation equals) {
        Support support = new Support(Evidence.NAME, "Comparable recommends it, and the Javadoc does not disclaim it");
        List<MethodInfo> methods = List.of(site.operation.method(), equals.method());
        return site.law(
                KIND,
                methods,
                "compareToAgreesWithEquals",
                "(a.compareTo(b) == 0) == a.equals(b)",
                support,
                Input.Range.ANY,
                s -> {
                    Expr a = s.input("a", operands.left().type());
                    Expr b = s.input("b", operands.left().type());
                    Expr order = s.result("order", site.operation, operands.of(a, b));
                    Expr equal = s.let("equal", EqualsContract.test(s, equals, a, b));
                    s.then()
                            .holds(
                                    "compareTo gives 0 for equal values, and only for those",
                                    "(#0 == 0) == #1",
                                    order,
                                    equal);
                });
    }
}
