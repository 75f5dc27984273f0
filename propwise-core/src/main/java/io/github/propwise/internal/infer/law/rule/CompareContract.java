package io.github.propwise.internal.infer.law.rule;

import io.github.propwise.internal.infer.law.Expr;
import io.github.propwise.internal.infer.law.Input;
import io.github.propwise.internal.infer.law.LawKind;
import io.github.propwise.internal.infer.law.Operation;
import io.github.propwise.internal.infer.law.Support;
import io.github.propwise.internal.read.javadoc.Contract;
import io.github.propwise.internal.read.javadoc.Cue;
import io.github.propwise.internal.read.program.JavaType;
import io.github.propwise.model.Evidence;

/** What {@code Comparable} and {@code Comparator} require of an ordering. */
public final class CompareContract implements Rule {
    private static final LawKind KIND = LawKind.of("compare-contract", LawKind.Trait.CONTRACT);

    @Override
    public void infer(MethodUnderTest target) {
        MethodUnderTest.Operands operands =
                target.result() == JavaType.Primitive.INT && target.words.get(0).equals("compare")
                        ? target.operands()
                        : null;
        if (operands == null) {
            return;
        }
        Operation compare = target.operation;
        String f = target.name();
        String subject = compare.subject().name();
        boolean natural = f.equals("compareTo")
                && operands.left().isReceiver()
                && target.program.isSubtype(subject, "java.lang.Comparable");
        boolean comparator = f.equals("compare")
                && !compare.method().isStatic()
                && target.program.isSubtype(subject, "java.util.Comparator");
        JavaType type = operands.left().type();
        // What takes any Object usually means a narrower type, so its contract need not hold for texts and numbers.
        Support support = (natural || comparator) && !type.isObject()
                ? Support.contract(natural ? "Comparable" : "Comparator")
                : Support.word("compare");
        target.propose(
                KIND,
                f + "IsAntisymmetric",
                "sign(" + f + "(a, b)) == -sign(" + f + "(b, a))",
                support,
                Input.Range.ANY,
                s -> {
                    Expr a = s.operand("a", type);
                    Expr b = s.operand("b", type);
                    Expr ab = s.result("ab", compare, operands.of(a, b));
                    Expr ba = s.result("ba", compare, operands.of(b, a));
                    s.then()
                            .holds(
                                    "swapping the operands reverses the sign",
                                    "java.lang.Integer.signum(#0) == -java.lang.Integer.signum(#1)",
                                    ab,
                                    ba);
                });
        target.propose(KIND, f + "IsTransitive", "a <= b and b <= c imply a <= c", support, Input.Range.ANY, s -> {
            Expr a = s.operand("a", type);
            Expr b = s.operand("b", type);
            Expr c = s.operand("c", type);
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
        });
        if (natural
                && !target.contract().own().and(Contract.of(compare.subject())).has(Cue.INCONSISTENT_WITH_EQUALS)) {
            target.siblings(it -> it.isEquals()).findFirst().ifPresent(equals -> consistent(target, operands, equals));
        }
    }

    /** Comparable only recommends consistency with equals, so the evidence is weaker than a contract. */
    private static void consistent(MethodUnderTest target, MethodUnderTest.Operands operands, Operation equals) {
        Support support = new Support(Evidence.NAME, "Comparable recommends it, and the Javadoc does not disclaim it");
        target.with(equals)
                .propose(
                        KIND,
                        "compareToAgreesWithEquals",
                        "(a.compareTo(b) == 0) == a.equals(b)",
                        support,
                        Input.Range.ANY,
                        s -> {
                            Expr a = s.operand("a", operands.left().type());
                            Expr b = s.operand("b", operands.left().type());
                            Expr order = s.result("order", target.operation, operands.of(a, b));
                            Expr equal = s.let("equal", s.call(equals, a, b));
                            s.then()
                                    .holds(
                                            "compareTo gives 0 for equal values, and only for those",
                                            "(#0 == 0) == #1",
                                            order,
                                            equal);
                        });
    }
}
