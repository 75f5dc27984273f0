package io.github.propwise.internal.probe.verdict;

import io.github.propwise.internal.input.Plan;
import io.github.propwise.internal.probe.worker.Failure;
import io.github.propwise.internal.probe.worker.Result;
import io.github.propwise.internal.program.Program;
import io.github.propwise.internal.purity.Purities;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the rule that decides a break, in the light of all searches of a probe. */
public final class Verdicts {
    private final Program program;
    private final Purities purities;
    private final Peers peers = new Peers();
    private final Set<String> publicBugs = new HashSet<>();

    /** A law and what its search showed. */
    public record Searched(Plan.Ready plan, Result result) {}

    public Verdicts(Program program, Purities purities, List<Searched> searches) {
        this.program = program;
        this.purities = purities;
        searches.forEach(it -> peers.add(it.plan(), it.result()));
        for (Searched search : searches) {
            for (Failure failure : search.result().failures()) {
                Facts facts = new Facts(program, purities, search.plan(), failure, peers);
                if (facts.visibility() == Visibility.EXPORTED
                        && first(VerdictRules.of(facts.law()), facts).ruling() == VerdictRule.Ruling.BUG) {
                    publicBugs.add(Causes.of(search.plan(), failure));
                }
            }
        }
    }

    public VerdictRule judge(Plan.Ready plan, Failure failure) {
        Facts facts = new Facts(program, purities, plan, failure, peers);
        VerdictRule rule = first(VerdictRules.of(plan.law()), facts);
        boolean counts = rule.equals(VerdictRules.DECLARED)
                || facts.visibility() == Visibility.EXPORTED
                || publicBugs.contains(Causes.of(plan, failure));
        if (counts || rule.ruling() == VerdictRule.Ruling.DISMISSED) {
            return rule;
        }
        return rule.ruling() == VerdictRule.Ruling.BUG ? first(VerdictRules.HIDDEN, facts) : VerdictRules.HIDDEN.get(0);
    }

    private static VerdictRule first(List<VerdictRule> rules, Facts facts) {
        return rules.stream().filter(it -> it.matches().test(facts)).findFirst().orElseThrow();
    }
}
