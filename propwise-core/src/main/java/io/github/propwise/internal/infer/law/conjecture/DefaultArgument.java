package io.github.propwise.internal.infer.law.conjecture;

import com.palantir.javapoet.CodeBlock;
import io.github.propwise.internal.infer.law.Expr;
import io.github.propwise.internal.infer.law.Input;
import io.github.propwise.internal.infer.law.LawKind;
import io.github.propwise.internal.infer.law.Operation;
import io.github.propwise.internal.infer.law.Sameness;
import io.github.propwise.internal.infer.law.rule.MethodUnderTest;
import io.github.propwise.internal.infer.law.rule.Rule;
import io.github.propwise.internal.infer.law.rule.SiblingAgreement;
import io.github.propwise.internal.read.program.FieldInfo;
import io.github.propwise.internal.read.program.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An overload agrees with the one that takes one more argument, when that is the class's constant for the default. */
public final class DefaultArgument implements Rule {
    private static final LawKind KIND =
            SiblingAgreement.KIND.clause("default").with(LawKind.Trait.SURE_ON_VALID_INPUTS);

    @Override
    public void infer(MethodUnderTest target) {
        Operation shorter = target.operation;
        List<FieldInfo> defaults = target.owner.type.fields().stream()
                .filter(it -> it.isPublic()
                        && it.isStatic()
                        && it.isFinal()
                        && Words.of(it.name()).contains("default"))
                .toList();
        if (defaults.isEmpty() || !target.isQuery() || target.isCommand()) {
            return;
        }
        int count = shorter.parameters().size();
        target.siblings(it -> it.name().equals(target.name())
                        && it.returnType().equals(target.method().returnType())
                        && it.parameters().size() == count + 1
                        && it.parameterTypes()
                                .subList(0, count)
                                .equals(target.method().parameterTypes()))
                .filter(longer -> target.owner.isOffered(longer.method()) && !calls(target, longer))
                .forEach(longer -> defaults.stream()
                        .filter(it -> fits(it, longer.slot(count)))
                        .findFirst()
                        .ifPresent(field ->
                                target.resultSnapshot().ifPresent(seen -> propose(target, longer, field, seen))));
    }

    /** An overload that calls the longer one agrees with it for whatever it passes. */
    private static boolean calls(MethodUnderTest target, Operation longer) {
        return target.program.classFiles().index().references(target.method().key()).stream()
                .anyMatch(it -> it.member().equals(longer.method().key()));
    }

    /** A number or a text could be the default of anything, so its name has to say so too. */
    private static boolean fits(FieldInfo field, Operation.Slot slot) {
        return field.type().equals(slot.type())
                && (!slot.type().isPlain() || Words.of(field.name()).containsAll(Words.of(slot.name())));
    }

    private static void propose(MethodUnderTest target, Operation longer, FieldInfo field, Sameness seen) {
        Operation shorter = target.operation;
        String claim = target.name() + " gives the same without " + field.name() + " as with it";
        target.with(longer).conjecture(KIND, target.name() + "AgreesWithItsDefault", claim, Input.Range.OUTSIZED, s -> {
            Expr result = s.result("result", shorter);
            Map<Operation.Slot, Expr> filled = new HashMap<>();
            for (int i = 0; i < shorter.slots().size(); i++) {
                filled.put(longer.slots().get(i), s.input(shorter.slots().get(i)));
            }
            filled.put(
                    longer.slot(shorter.parameters().size()),
                    new Expr(field.type(), CodeBlock.of("$T.$L", target.owner.self.className(), field.name())));
            s.thenSame(seen, claim, s.result("overload", longer, filled), result);
        });
    }
}
