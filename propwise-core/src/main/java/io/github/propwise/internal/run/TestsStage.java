package io.github.propwise.internal.run;

import io.github.propwise.internal.baseline.PropertyTests;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.project.Project;
import io.github.propwise.model.Stage;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds out which candidates the module's property tests call. */
record TestsStage(Project project, Frontend frontend, Stages stages) {
    /** The ids of the methods that a property calls; null when the tests are not compiled. */
    @Nullable
    Set<String> run(Set<MethodInfo> candidates) {
        Optional<PropertyTests> tests = PropertyTests.read(project);
        if (tests.isEmpty()) {
            stages.add(
                    "Tests",
                    Stage.Status.SKIPPED,
                    "the tests are not compiled",
                    List.of(project.warning(
                            "",
                            0,
                            "tests-not-compiled",
                            "The tests are not compiled, or have changed since, so it is not known which methods they cover. "
                                    + frontend.testAdvice())));
            return null;
        }
        Set<String> tested = tests.get().called();
        long covered = candidates.stream()
                .filter(method -> tested.contains(method.id()))
                .count();
        int properties = tests.get().properties();
        stages.finish(
                "Tests",
                Stages.number(properties) + (properties == 1 ? " property, " : " properties, ") + Stages.number(covered)
                        + " of " + Stages.count(candidates.size(), "candidate") + " tested");
        return tested;
    }
}
