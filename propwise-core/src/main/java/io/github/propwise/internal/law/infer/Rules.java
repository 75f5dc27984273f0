package io.github.propwise.internal.law.infer;

import io.github.propwise.internal.law.conjecture.Agreement;
import io.github.propwise.internal.law.conjecture.ArgumentBound;
import io.github.propwise.internal.law.conjecture.BinaryAlgebra;
import io.github.propwise.internal.law.conjecture.BulkCall;
import io.github.propwise.internal.law.conjecture.CarriedFields;
import io.github.propwise.internal.law.conjecture.CopyBehaviour;
import io.github.propwise.internal.law.conjecture.InverseOperation;
import io.github.propwise.internal.law.conjecture.Membership;
import io.github.propwise.internal.law.conjecture.OrderIndifference;
import io.github.propwise.internal.law.conjecture.ReadBack;
import io.github.propwise.internal.law.conjecture.Repetition;
import io.github.propwise.internal.law.conjecture.ResultSign;
import io.github.propwise.internal.law.conjecture.SizeRelation;
import io.github.propwise.internal.law.conjecture.StreamRoundTrip;
import io.github.propwise.internal.law.conjecture.Substitution;
import io.github.propwise.internal.law.conjecture.Trend;
import io.github.propwise.internal.law.conjecture.TypedRoundTrip;
import io.github.propwise.internal.law.conjecture.Undo;
import io.github.propwise.internal.law.conjecture.WidenedOverloads;
import io.github.propwise.internal.law.contract.CharSequenceContract;
import io.github.propwise.internal.law.contract.CopyContracts;
import io.github.propwise.internal.law.contract.DefaultSettings;
import io.github.propwise.internal.law.contract.IteratorContract;
import io.github.propwise.internal.law.contract.NumberContract;
import io.github.propwise.internal.law.contract.NumberOrder;
import io.github.propwise.internal.law.contract.ReadContract;
import io.github.propwise.internal.law.contract.SilentOverflow;
import io.github.propwise.internal.law.promise.ConservedSum;
import io.github.propwise.internal.law.promise.DocumentedBounds;
import io.github.propwise.internal.law.promise.DocumentedExamples;
import io.github.propwise.internal.law.promise.DocumentedNonNull;
import io.github.propwise.internal.law.promise.ValidatedResult;
import io.github.propwise.internal.law.rule.Acceptance;
import io.github.propwise.internal.law.rule.Associativity;
import io.github.propwise.internal.law.rule.Bounds;
import io.github.propwise.internal.law.rule.Commutativity;
import io.github.propwise.internal.law.rule.CompareContract;
import io.github.propwise.internal.law.rule.EqualsContract;
import io.github.propwise.internal.law.rule.Idempotence;
import io.github.propwise.internal.law.rule.Identity;
import io.github.propwise.internal.law.rule.Involution;
import io.github.propwise.internal.law.rule.JdkEquivalents;
import io.github.propwise.internal.law.rule.Monotonicity;
import io.github.propwise.internal.law.rule.NoCrash;
import io.github.propwise.internal.law.rule.Ordering;
import io.github.propwise.internal.law.rule.Overloads;
import io.github.propwise.internal.law.rule.Rule;
import io.github.propwise.internal.law.rule.SiblingAgreement;
import io.github.propwise.internal.law.rule.Sizes;
import io.github.propwise.internal.law.rule.TextForms;
import java.util.List;

/** Every rule, by the methods that it is shown. */
final class Rules {
    /** For methods that can be called twice on the same values. */
    static final List<Rule> REPEATABLE = List.of(
            new EqualsContract(),
            new CompareContract(),
            new Idempotence(),
            new Involution(),
            new Commutativity(),
            new Associativity(),
            new Identity(),
            new Monotonicity(),
            new Ordering(),
            new Sizes(),
            new DocumentedBounds(),
            new Bounds(),
            new SiblingAgreement(),
            new Overloads(),
            new TextForms(),
            new Acceptance(),
            new JdkEquivalents());

    /** Only when the laws will be run: for every method that users call and that can be run, whatever its effects. */
    static final List<Rule> EXECUTED = List.of(
            new DocumentedBounds(),
            new DocumentedNonNull(),
            new DocumentedExamples(),
            new ValidatedResult(),
            new ConservedSum(),
            new ReadContract(),
            new IteratorContract(),
            new CharSequenceContract(),
            new NumberContract(),
            new NumberOrder(),
            new CopyContracts(),
            new DefaultSettings(),
            new SilentOverflow());

    /** As {@link #EXECUTED}, but only for methods that are deterministic and not deprecated. */
    static final List<Rule> CONJECTURES = List.of(
            new TypedRoundTrip(),
            new StreamRoundTrip(),
            new InverseOperation(),
            new Repetition(),
            new BinaryAlgebra(),
            new Agreement(),
            new WidenedOverloads(),
            new ResultSign(),
            new ArgumentBound(),
            new Trend(),
            new SizeRelation(),
            new OrderIndifference(),
            new BulkCall(),
            new Undo(),
            new ReadBack(),
            new Membership(),
            new CarriedFields(),
            new Substitution(),
            new CopyBehaviour());

    static final Rule NO_CRASH = new NoCrash();

    private Rules() {}
}
