package io.github.propwise.internal.stage;

import io.github.propwise.internal.baseline.PropertyTests;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.project.Project;
import io.github.propwise.internal.report.Wording;
import io.github.propwise.model.Stage;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds out which candidates the module's property tests call. */
public final class TestsStage {
    private static final String NAME = "Tests";

    private TestsStage() {}

    /** The ids of the methods that a property calls; null when the tests are not compiled. */
    public static @Nullable Set<String> run(StageContext context, Set<MethodInfo> candidates) {
        StageLog stages = context.stages();
        Project project = context.project();
        stages.begin(NAME);
        Optional<PropertyTests> tests = PropertyTests.read(project);
        if (tests.isEmpty()) {
            stages.add(
                    NAME,
                    Stage.Status.SKIPPED,
                    "the tests are not compiled",
                    List.of(project.warning(
                            "",
                            0,
                            "tests-not-compiled",
                            "The tests are not compiled, or have changed since, so it is not known which methods they cover. "
                                    + context.frontend().testAdvice())));
            return null;
        }
        Set<String> tested = tests.get().called();
        long covered = candidates.stream()
                .filter(method -> tested.contains(method.id()))
                .count();
        int properties = tests.get().properties();
        stages.finish(
                NAME,
                Wording.number(properties) + (properties == 1 ? " property, " : " properties, ")
                        + Wording.number(covered) + " of " + Wording.count(candidates.size(), "candidate") + " tested");
        return tested;
    }
}
