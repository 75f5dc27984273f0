package io.github.propwise.internal.emit;

import io.github.propwise.internal.input.Plan;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.probe.Outcome;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.model.LawReport;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Decides which laws become tests. */
final class Selection {
    private Selection() {}

    /** Laws that held and bugs, and then one more for each method that has none, so that it counts as tested. */
    static List<Property> of(List<Outcome> outcomes, Set<Law> refused, boolean writeUnsafe) {
        List<Property> chosen = new ArrayList<>();
        List<Property> reserves = new ArrayList<>();
        for (Outcome outcome : outcomes) {
            if (!(outcome.plan() instanceof Plan.Ready plan) || refused.contains(plan.law())) {
                continue;
            }
            if (outcome instanceof Outcome.Held held) {
                chosen.add(new Property(plan, held.rejections(), null, null));
            } else if (outcome instanceof Outcome.Broken broken) {
                boolean bug = broken.verdict() == LawReport.Verdict.BUG;
                String why = (bug ? "Bug: " : "Open question: ") + "expected "
                        + broken.counterexample().expected() + ", but got "
                        + broken.counterexample().observed();
                (bug ? chosen : reserves).add(new Property(plan, broken.rejections(), why, broken.example()));
            } else if (outcome instanceof Outcome.Inconclusive open) {
                reserves.add(new Property(
                        plan,
                        open.rejections(),
                        "Inconclusive: " + open.reason() + ". It needs a better generator.",
                        null));
            } else if (outcome instanceof Outcome.NotRun skipped
                    && skipped.obstacle() == LawReport.Obstacle.UNSAFE
                    && writeUnsafe) {
                chosen.add(new Property(plan, List.of(), null, null));
            }
        }
        Set<MethodInfo> covered = chosen.stream()
                .flatMap(it -> it.plan().law().methods().stream())
                .collect(Collectors.toCollection(HashSet::new));
        for (Property reserve : reserves) {
            if (!reserve.plan().law().isSuggestion()
                    && covered.addAll(reserve.plan().law().methods())) {
                chosen.add(reserve);
            }
        }
        return chosen;
    }
}
