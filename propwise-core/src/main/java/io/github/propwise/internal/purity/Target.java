package io.github.propwise.internal.purity;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Something that a call can run: a method, a model of one, a lambda, or any of several of those. */
final class Target {
    final Member member;
    final Code code;

    /** Whether it is a method that a chain of calls should name. */
    final boolean named;

    /** Whether it is worth analysing again for callers that know more about its arguments. */
    final boolean specialises;

    /** Whether only its own class can call it, as a static initializer calls its helpers. */
    final boolean internal;

    final Map<Map<Question, Set<RuntimeType>>, Summary> specialised = new HashMap<>(0);
    @Nullable Summary general;

    Target(Member member, Code code, boolean named, boolean specialises, boolean internal) {
        this.member = member;
        this.code = code;
        this.named = named;
        this.specialises = specialises;
        this.internal = internal;
    }

    static Target method(Member member, Code code) {
        return new Target(member, code, true, true, false);
    }

    static Target glue(Member member, Code code) {
        return new Target(member, code, false, true, false);
    }
}
