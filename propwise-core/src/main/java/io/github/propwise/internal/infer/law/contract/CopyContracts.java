package io.github.propwise.internal.infer.law.contract;

import io.github.propwise.internal.infer.law.Condition;
import io.github.propwise.internal.infer.law.Expr;
import io.github.propwise.internal.infer.law.Input;
import io.github.propwise.internal.infer.law.LawKind;
import io.github.propwise.internal.infer.law.Operation;
import io.github.propwise.internal.infer.law.Sameness;
import io.github.propwise.internal.infer.law.Support;
import io.github.propwise.internal.infer.law.bytecode.Instructions;
import io.github.propwise.internal.infer.law.rule.ClassUnderTest;
import io.github.propwise.internal.infer.law.rule.MethodUnderTest;
import io.github.propwise.internal.infer.law.rule.Rule;
import io.github.propwise.internal.read.program.JavaType;
import io.github.propwise.model.Evidence;
import java.util.Map;
import java.util.Objects;

/** A value equals its clone, and what is read back from its serial form. Java expects both, and enforces neither. */
public final class CopyContracts implements Rule {
    private static final LawKind CLONE = LawKind.of("clone-contract");
    private static final LawKind SERIALIZATION =
            LawKind.of("serialization-contract", LawKind.Trait.SURE_ON_VALID_INPUTS);

    @Override
    public void infer(MethodUnderTest target) {
        ClassUnderTest owner = target.owner;
        if (!target.operation.hasReceiver()) {
            return;
        }
        if (target.name().equals("clone")
                && target.operation.parameters().isEmpty()
                && owner.is("java.lang.Cloneable")) {
            cloning(target);
        }
        if (target.method().isEquals()
                && owner.is("java.io.Serializable")
                && !new Instructions(target.program).comparesReferences(target.method())) {
            serialization(target);
        }
    }

    private static void cloning(MethodUnderTest target) {
        // A deep clone of a collection differs from it unless the elements have an equals of their own.
        Sameness sameness =
                target.owner.is("java.util.Collection") ? null : Sameness.of(target.program, target.owner.self);
        Support support = new Support(Evidence.STRUCTURE, "Object.clone describes it");
        target.propose(
                CLONE, "cloneIsLikeItsOriginal", "a clone is like its original", support, Input.Range.FINITE, s -> {
                    Expr copy = s.result("copy", target.operation);
                    Expr original = s.input(target.operation.receiver());
                    s.then()
                            .holds(
                                    "a clone has the class of its original",
                                    "#0.getClass() == #1.getClass()",
                                    copy,
                                    original);
                    if (sameness != null && sameness.kind() == Sameness.Kind.EQUALS) {
                        s.same(
                                sameness,
                                "a clone equals its original",
                                new Expr(JavaType.OBJECT, original.code()),
                                copy);
                    }
                });
    }

    private static void serialization(MethodUnderTest target) {
        Operation equals = target.operation;
        Support support = new Support(Evidence.STRUCTURE, "it is Serializable, and has its own equals");
        String claim = "a value equals its deserialized copy";
        target.propose(SERIALIZATION, "survivesSerialization", claim, support, Input.Range.FINITE, s -> {
            Expr value = s.input(equals.receiver());
            Expr bytes = s.let(
                    "bytes", JavaType.declared("java.io.ByteArrayOutputStream"), "new java.io.ByteArrayOutputStream()");
            // A part that is not serializable rejects the input.
            s.run("new java.io.ObjectOutputStream(#0).writeObject(#1)", bytes, value);
            Expr copy = s.then()
                    .let(
                            "copy",
                            JavaType.OBJECT,
                            "new java.io.ObjectInputStream(new java.io.ByteArrayInputStream(#0.toByteArray())).readObject()",
                            bytes);
            Expr equal = s.let("equal", s.call(equals, Map.of(equals.slot(0), copy)));
            s.holds(claim, Condition.isTrue(equal), copy);
            // Listed so that a test declares what they throw.
            s.reaches(Objects.requireNonNull(
                    target.program.resolve("java/io/ObjectInputStream", "readObject", "()Ljava/lang/Object;")));
        });
    }
}
