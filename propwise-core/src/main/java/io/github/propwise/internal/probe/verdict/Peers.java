package io.github.propwise.internal.probe.verdict;

import io.github.propwise.internal.input.Plan;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.probe.worker.Result;
import io.github.propwise.internal.search.Oddity;
import java.util.HashSet;
import java.util.Set;

/** What the searches for the other laws showed about odd arguments. */
final class Peers {
    private record Accepted(String subject, String method, String parameter, Oddity oddity) {}

    private final Set<Accepted> accepted = new HashSet<>();

    void add(Plan.Ready plan, Result result) {
        result.tolerances()
                .forEach(it -> accepted.add(of(
                        plan.law(), plan.draw().variables().get(it.variable()).name(), it.oddity())));
    }

    /** Whether an overload never crashed, and took such a value for its parameter of the same name. */
    boolean overloadAccepts(Law law, String parameter, Oddity oddity) {
        return accepted.contains(of(law, parameter, oddity));
    }

    private static Accepted of(Law law, String parameter, Oddity oddity) {
        return new Accepted(law.subject().name(), law.methods().get(0).name(), parameter, oddity);
    }
}
