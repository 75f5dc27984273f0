package io.github.propwise.internal.stage;

import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.probe.Outcome;
import io.github.propwise.internal.probe.Prober;
import io.github.propwise.internal.report.Wording;
import java.util.List;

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
        stages.finish(
                NAME,
                Wording.count(outcomes.size(), "law") + ": "
                        + count(outcomes, Outcome.Held.class) + " held, "
                        + count(outcomes, Outcome.Broken.class) + " broken, "
                        + count(outcomes, Outcome.Inconclusive.class) + " inconclusive, "
                        + count(outcomes, Outcome.NotRun.class) + " not run");
        return outcomes;
    }

    private static String count(List<Outcome> outcomes, Class<? extends Outcome> kind) {
        return Wording.number(outcomes.stream().filter(kind::isInstance).count());
    }
}
