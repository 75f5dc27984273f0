package io.github.propwise.internal.law.rule;

import java.util.List;

/** The rules that every goal applies to each method. */
public final class Rules {
    public static final List<Rule> ALL = List.of(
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
            new Bounds(),
            new SiblingAgreement(),
            new Overloads(),
            new TextForms(),
            new Acceptance(),
            new JdkEquivalents(),
            new NoCrash());

    private Rules() {}
}
