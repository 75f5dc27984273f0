package io.github.propwise.internal.law.conjecture;

import io.github.propwise.internal.law.Condition;
import io.github.propwise.internal.law.Expr;
import io.github.propwise.internal.law.Input;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.law.LawKind;
import io.github.propwise.internal.law.Operation;
import io.github.propwise.internal.law.Sameness;
import io.github.propwise.internal.law.Snapshot;
import io.github.propwise.internal.law.Types;
import io.github.propwise.internal.law.rule.ClassUnderTest;
import io.github.propwise.internal.law.rule.MethodUnderTest;
import io.github.propwise.internal.law.rule.Rule;
import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.TypeInfo;
import io.github.propwise.internal.source.Body;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Equal receivers give equal results, however they were built. */
public final class Substitution implements Rule {
    private static final LawKind KIND = LawKind.of("substitution");
    private static final Set<String> CONTRACTS = Set.of("equals", "hashCode");

    @Override
    public void infer(MethodUnderTest target, Consumer<Law> found) {
        ClassUnderTest owner = target.owner;
        if (!target.operation.hasReceiver()
                || !target.isQuery()
                || target.isCommand()
                || target.method().body() == Body.ACCESSOR
                || CONTRACTS.contains(target.name())) {
            return;
        }
        Sameness sameness = Sameness.of(target.program, owner.self);
        if (sameness == null
                || sameness.kind() != Sameness.Kind.EQUALS
                || owner.type.kind() == TypeInfo.Kind.ENUM
                || owner.type.kind() == TypeInfo.Kind.RECORD) {
            return;
        }
        target.resultSnapshot().ifPresent(seen -> found.accept(law(target, seen, sameness)));
    }

    /** What makes an object from its text, and so by another way than the one that was drawn. */
    private static Optional<Operation> parser(ClassUnderTest owner) {
        return owner.offered().stream()
                .filter(it -> !it.hasReceiver()
                        && it.result().equals(owner.self)
                        && it.parameters().size() == 1
                        && Types.isText(it.slot(0).type()))
                .filter(it ->
                        owner.offered().stream().anyMatch(text -> text.name().equals("toString")))
                .min(Comparator.comparing((Operation it) -> it.method().isDeprecated())
                        .thenComparing(it -> it.name().length()));
    }

    private static Law law(MethodUnderTest target, Snapshot seen, Sameness sameness) {
        Operation operation = target.operation;
        String f = target.name();
        Optional<Operation> parser = parser(target.owner);
        // Equality may ignore a part that a query shows, but equal values should stay equal under an operation.
        LawKind kind = KIND.tentativeUnless(target.result().equals(target.owner.self));
        return target.conjecture(
                kind,
                f + "TreatsEqualValuesAlike",
                "a.equals(b) implies a." + f + "(x) == b." + f + "(x)",
                Input.Range.FINITE,
                s -> {
                    Expr a = s.operand("a", target.owner.self);
                    Expr b = parser.map(it ->
                                    s.result("b", it, Map.of(it.slot(0), Expr.of(JavaType.STRING, "#0.toString()", a))))
                            .orElseGet(() -> s.operand("b", target.owner.self));
                    sameness.calls().forEach(s::reaches);
                    s.assume(Condition.isTrue(Expr.of(JavaType.Primitive.BOOLEAN, "#0.equals(#1)", a, b)));
                    Expr fromA = s.result("fromA", seen, operation, Map.of(operation.receiver(), a));
                    Expr fromB = s.result("fromB", seen, operation, Map.of(operation.receiver(), b));
                    s.then().same("equal values give the same " + f + seen.note(), fromB, fromA);
                });
    }
}
