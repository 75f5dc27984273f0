package io.github.propwise.internal.infer.law.contract;

import io.github.propwise.internal.infer.law.Condition;
import io.github.propwise.internal.infer.law.Expr;
import io.github.propwise.internal.infer.law.Input;
import io.github.propwise.internal.infer.law.LawKind;
import io.github.propwise.internal.infer.law.Operation;
import io.github.propwise.internal.infer.law.Sameness;
import io.github.propwise.internal.infer.law.Support;
import io.github.propwise.internal.infer.law.Types;
import io.github.propwise.internal.infer.law.rule.Cues;
import io.github.propwise.internal.infer.law.rule.MethodUnderTest;
import io.github.propwise.internal.infer.law.rule.Rule;
import io.github.propwise.internal.read.javadoc.Cue;
import io.github.propwise.internal.read.program.MethodInfo;
import io.github.propwise.internal.read.program.Program;
import io.github.propwise.internal.read.program.Words;
import io.github.propwise.model.Evidence;
import java.util.List;
import java.util.Map;

/** Each argument matters. One that the code never reads, while it reads another of the same type, may be a slip. */
public final class UnusedParameter implements Rule {
    private static final LawKind KIND = LawKind.of("parameter-matters", LawKind.Trait.SURE_ON_VALID_INPUTS);

    @Override
    public void infer(MethodUnderTest target) {
        MethodInfo method = target.method();
        List<Operation.Slot> parameters = target.operation.parameters();
        if (parameters.size() < 2
                || !target.isQuery()
                || method.isDeprecated()
                || !method.annotations().isEmpty()) {
            return;
        }
        parameters.stream()
                .filter(it -> it.type().isPlain() && loads(target, it) == 0)
                .filter(it -> method.parameters().get(it.index()).annotations().isEmpty())
                .filter(it -> Cues.word("unused", Words.of(it.name())) == null
                        && !target.contract().has(Cue.UNUSED))
                .filter(it ->
                        parameters.stream().anyMatch(twin -> twin.type().equals(it.type()) && loads(target, twin) > 1))
                .filter(it -> ownsItsSignature(target.program, method) && target.owner.effects.isRepeatable(method))
                .findFirst()
                .ifPresent(slot -> target.resultSnapshot().ifPresent(seen -> propose(target, slot, seen)));
    }

    /** -1 when that is not known. */
    private static int loads(MethodUnderTest target, Operation.Slot slot) {
        return target.program
                .uses(target.method(), slot.index())
                .map(List::size)
                .orElse(-1);
    }

    /** A method that overrides another, or is overridden, takes what the others need. */
    private static boolean ownsItsSignature(Program program, MethodInfo method) {
        return method.isStatic()
                || (program.subtypes(method.owner()).isEmpty()
                        && program.classFiles().lineage(method.key().owner()).stream()
                                .skip(1)
                                .allMatch(it -> program.classFiles()
                                        .index()
                                        .methodsNamed(it, method.name())
                                        .isEmpty()));
    }

    private static void propose(MethodUnderTest target, Operation.Slot slot, Sameness seen) {
        String f = target.name();
        String claim = "the result of " + f + " depends on " + slot.name();
        Support support = target.contract().parameter(slot.name()).isDescribed()
                ? new Support(
                        Evidence.DOCUMENTED, "its Javadoc describes " + slot.name() + ", and its code never reads it")
                : new Support(Evidence.STRUCTURE, "it takes " + slot.name() + ", and its code never reads it");
        target.propose(KIND, f + "DependsOn" + Types.capitalized(slot.name()), claim, support, Input.Range.SMALL, s -> {
            Expr one = s.result("one", seen, target.operation);
            Expr other = s.input("other" + Types.capitalized(slot.name()), slot.type());
            s.assume(Condition.same(s.input(slot), other).negated());
            Expr two = s.result("two", seen, target.operation, Map.of(slot, other));
            s.then().holds(claim, Condition.same(one, two).negated(), one);
        });
    }
}
