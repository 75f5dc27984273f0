package io.github.propwise.internal.law.infer;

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
            new Bounds(),
            new SiblingAgreement(),
            new Overloads(),
            new TextForms(),
            new Acceptance(),
            new JdkEquivalents());

    /** Only when the laws will be run: for the deterministic methods that users call, whatever they change. */
    static final List<Rule> EXECUTED = List.of();

    static final Rule NO_CRASH = new NoCrash();

    private Rules() {}
}
