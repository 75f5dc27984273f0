package io.github.propwise.internal.stage;

import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.probe.Outcome;
import io.github.propwise.internal.probe.Prober;
import io.github.propwise.internal.report.Wording;
import io.github.propwise.model.Stage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs laws against the user's code, in other JVMs. */
public final class ProbeStage {
    private static final String NAME = "Probe";

    private ProbeStage() {}

    /** One outcome for each law, and then those of the laws that the probe added. All go into the results too. */
    public static List<Outcome> run(StageContext context, LawResults results, List<Law> laws) {
        StageLog stages = context.stages();
        Analysis analysis = results.analysis();
        stages.begin(NAME);
        List<Outcome> outcomes = new Prober(
                        analysis.program(),
                        analysis.purities(),
                        context.settings().probe(),
                        stages::progress)
                .probe(laws.stream().map(results::plan).toList());
        outcomes.forEach(results::record);
        Optional<String> idle = whyNoneRan(outcomes);
        stages.add(
                NAME,
                outcomes.isEmpty() || idle.isPresent() ? Stage.Status.SKIPPED : Stage.Status.OK,
                Wording.count(
                                outcomes.stream()
                                        .filter(it -> !(it instanceof Outcome.Dropped))
                                        .count(),
                                "law") + ": "
                        + count(outcomes, Outcome.Held.class) + " held, "
                        + count(outcomes, Outcome.Broken.class) + " broken, "
                        + (outcomes.stream().anyMatch(Outcome.Refuted.class::isInstance)
                                ? count(outcomes, Outcome.Refuted.class) + " refuted, "
                                : "")
                        + count(outcomes, Outcome.Inconclusive.class) + " inconclusive, "
                        + count(outcomes, Outcome.NotRun.class) + " not run",
                idle.stream()
                        .map(reason -> context.project()
                                .warning(
                                        "",
                                        0,
                                        "nothing-probed",
                                        "No law could run. The most common reason: " + reason + "."))
                        .toList());
        return outcomes;
    }

    /** Empty when a law ran on a valid input, or there is none. */
    private static Optional<String> whyNoneRan(List<Outcome> outcomes) {
        Map<String, Integer> reasons = new LinkedHashMap<>();
        for (Outcome outcome : outcomes) {
            if (outcome instanceof Outcome.NotRun skipped) {
                reasons.merge(skipped.reason(), 1, Integer::sum);
            } else if (outcome instanceof Outcome.Inconclusive open
                    && open.trial().valid() == 0) {
                reasons.merge(open.reason(), 1, Integer::sum);
            } else {
                return Optional.empty();
            }
        }
        return reasons.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    private static String count(List<Outcome> outcomes, Class<? extends Outcome> kind) {
        return Wording.number(outcomes.stream().filter(kind::isInstance).count());
    }
}
