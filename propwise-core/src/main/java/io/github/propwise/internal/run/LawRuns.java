package io.github.propwise.internal.run;

import io.github.propwise.PropWiseException;
import io.github.propwise.internal.emit.Generated;
import io.github.propwise.internal.emit.TestGenerator;
import io.github.propwise.internal.input.Plan;
import io.github.propwise.internal.input.Planner;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.probe.Outcome;
import io.github.propwise.internal.probe.Prober;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.project.Project;
import io.github.propwise.model.Evidence;
import io.github.propwise.model.LawReport;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans, probes and writes the laws of an analysis, and remembers what became of each. */
final class LawRuns {
    /** Planning costs time, so only the candidates that a reader sees first get their tests rendered. */
    private static final int RENDERED_NAMES = 12;

    private final Analysis analysis;
    private final Settings settings;
    private final Stages stages;
    private final IdentityHashMap<Law, Plan> plans = new IdentityHashMap<>();
    private final IdentityHashMap<Law, Outcome> outcomes = new IdentityHashMap<>();
    private final IdentityHashMap<Law, String> tests = new IdentityHashMap<>();
    /** The narrower laws that the probe adds. */
    private final List<Law> added = new ArrayList<>();

    private @Nullable Planner planner;

    LawRuns(Analysis analysis, Settings settings, Stages stages) {
        this.analysis = analysis;
        this.settings = settings;
        this.stages = stages;
    }

    Plan plan(Law law) {
        if (planner == null) {
            planner = analysis.planner(settings);
        }
        return plans.computeIfAbsent(law, planner::plan);
    }

    void renderTopTests() {
        Set<String> names = analysis.ranks().entrySet().stream()
                .filter(ranked -> analysis.wantsTest(ranked.getKey()))
                .sorted(Map.Entry.comparingByValue())
                .map(ranked -> name(ranked.getKey()))
                .distinct()
                .limit(settings.showAll() ? Long.MAX_VALUE : RENDERED_NAMES)
                .collect(Collectors.toSet());
        TestGenerator generator = generator();
        for (Law law : analysis.laws()) {
            boolean shown = law.methods().stream()
                    .anyMatch(method -> (analysis.wantsTest(method) && names.contains(name(method)))
                            || settings.explain().matches(method.id()));
            if (shown && plan(law) instanceof Plan.Ready ready) {
                tests.put(law, generator.snippet(ready));
            }
        }
    }

    private static String name(MethodInfo method) {
        return method.owner() + "#" + method.name();
    }

    List<Outcome> probe() {
        return probe(analysis.laws());
    }

    private List<Outcome> probe(List<Law> laws) {
        List<Outcome> results = new Prober(analysis.program(), analysis.purities(), settings.probe(), stages::progress)
                .probe(laws.stream().map(this::plan).toList());
        results.forEach(outcome -> outcomes.put(outcome.plan().law(), outcome));
        results.stream()
                .skip(laws.size())
                .forEach(outcome -> added.add(outcome.plan().law()));
        stages.finish(
                "Probe",
                Stages.count(results.size(), "law") + ": "
                        + count(results, Outcome.Held.class) + " held, "
                        + count(results, Outcome.Broken.class) + " broken, "
                        + count(results, Outcome.Inconclusive.class) + " inconclusive, "
                        + count(results, Outcome.NotRun.class) + " not run");
        return results;
    }

    private static String count(List<Outcome> results, Class<? extends Outcome> kind) {
        return Stages.number(results.stream().filter(kind::isInstance).count());
    }

    boolean hasBug() {
        return outcomes.values().stream()
                .anyMatch(it -> it instanceof Outcome.Broken broken && broken.verdict() == LawReport.Verdict.BUG);
    }

    void generate() {
        Project project = analysis.program().project();
        if (project.testSourceRoots().isEmpty()) {
            throw new PropWiseException("There is no folder to write the tests to. Pass --test-dir.");
        }
        boolean chosen = analysis.selection().isPartial()
                || !settings.analysis().filter().includes().isEmpty();
        List<Law> wanted = analysis.laws().stream()
                .filter(law -> chosen
                        || law.isSuggestion()
                        || law.evidence() == Evidence.CONTRACT
                        || law.methods().stream().anyMatch(analysis::wantsTest))
                .toList();
        Generated generated = generator().generate(probe(wanted));
        stages.finish(
                "Generate",
                generated.files().isEmpty()
                        ? "nothing to add"
                        : Stages.number(generated.properties())
                                + (generated.properties() == 1 ? " property" : " properties")
                                + (generated.disabled() == 0
                                        ? ""
                                        : " (" + Stages.number(generated.disabled()) + " disabled)")
                                + " in " + Stages.count(generated.files().size(), "file") + " under "
                                + project.testSourceRoots().stream()
                                        .filter(root ->
                                                generated.files().stream().anyMatch(file -> file.startsWith(root)))
                                        .map(project::relative)
                                        .collect(Collectors.joining(", ")),
                generated.findings());
    }

    private TestGenerator generator() {
        return new TestGenerator(analysis.program(), settings.tests(), stages::progress);
    }

    List<LawReport> reports() {
        Project project = analysis.program().project();
        return Stream.concat(analysis.laws().stream(), added.stream())
                .map(law -> Reports.law(project, law, plans.get(law), outcomes.get(law), tests.get(law)))
                .toList();
    }
}
