package io.github.propwise.internal.stage;

import io.github.propwise.PropWiseException;
import io.github.propwise.internal.emit.Flakiness;
import io.github.propwise.internal.emit.Generated;
import io.github.propwise.internal.emit.TestGenerator;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.law.MethodEffects;
import io.github.propwise.internal.law.Scope;
import io.github.propwise.internal.probe.Outcome;
import io.github.propwise.internal.project.Project;
import io.github.propwise.internal.report.Wording;
import io.github.propwise.model.Evidence;
import io.github.propwise.model.Purity;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes probed laws into the module's test sources. */
public final class GenerateStage {
    private static final String NAME = "Generate";

    private GenerateStage() {}

    /** The laws that are worth a test: all of them where the user chose the classes. */
    public static List<Law> wanted(StageContext context, Analysis analysis) {
        if (context.project().testSourceRoots().isEmpty()) {
            throw new PropWiseException("There is no folder to write the tests to. Pass --test-dir.");
        }
        boolean chosen =
                context.selection().isPartial() || !context.filter().includes().isEmpty();
        MethodEffects effects = new MethodEffects(analysis.purities(), Scope.EXECUTION);
        return analysis.laws().stream()
                // Not even writeUnsafe writes a test that is known to touch files, a database or the network.
                .filter(law -> law.methods().stream()
                        .allMatch(it -> effects.isRunnable(it)
                                || analysis.purities().of(it).purity() != Purity.IMPURE))
                .filter(law -> chosen
                        || law.isSuggestion()
                        || law.evidence() == Evidence.CONTRACT
                        || law.methods().stream().anyMatch(analysis::wantsTest))
                .toList();
    }

    public static void run(StageContext context, Analysis analysis, List<Outcome> outcomes) {
        StageLog stages = context.stages();
        stages.begin(NAME);
        Flakiness flakiness = new Flakiness(analysis.purities());
        Generated generated = new TestGenerator(
                        analysis.program(), context.settings().tests(), stages::progress)
                .generate(outcomes.stream()
                        .filter(it -> flakiness.of(it).isEmpty())
                        .toList());
        stages.finish(
                NAME,
                summary(context.project(), generated),
                Stream.concat(generated.findings().stream(), flakiness.warnings(context.project(), outcomes).stream())
                        .toList());
    }

    private static String summary(Project project, Generated generated) {
        if (generated.files().isEmpty()) {
            return "nothing to add";
        }
        String roots = project.testSourceRoots().stream()
                .filter(root -> generated.files().stream().anyMatch(file -> file.startsWith(root)))
                .map(project::relative)
                .collect(Collectors.joining(", "));
        return Wording.number(generated.properties())
                + (generated.properties() == 1 ? " property" : " properties")
                + (generated.disabled() == 0 ? "" : " (" + Wording.number(generated.disabled()) + " disabled)")
                + " in " + Wording.count(generated.files().size(), "file") + " under " + roots;
    }
}
