package io.github.propwise.internal.run;

import io.github.propwise.internal.bytecode.ClassFiles;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.TypeInfo;
import io.github.propwise.internal.project.ClassFilter;
import io.github.propwise.internal.project.Project;
import io.github.propwise.internal.purity.Purities;
import io.github.propwise.internal.purity.PurityVerdict;
import io.github.propwise.internal.source.Body;
import io.github.propwise.model.Finding;
import io.github.propwise.model.Purity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives each selected method with a body its verdict, and reports what stood in the way. */
record PurityStage(Project project, ClassFilter filter, Selection selection, Stages stages) {
    Map<MethodInfo, PurityVerdict> run(List<TypeInfo> types, Purities purities, ClassFiles classFiles) {
        Map<MethodInfo, PurityVerdict> verdicts = new HashMap<>();

        for (TypeInfo type : types) {
            for (MethodInfo method : type.methods()) {
                if (method.declaration() != null && method.body() != Body.NONE) {
                    verdicts.put(method, purities.of(method));
                }
            }
        }
        List<Finding> findings = new ArrayList<>();
        classFiles
                .unreadable()
                .forEach((path, problem) -> findings.add(project.warning(
                        "",
                        0,
                        "unreadable-class",
                        "Calls into " + path + " are unknown where it cannot be read: " + problem)));
        if (types.isEmpty() && !selection.isPartial() && !filter.includes().isEmpty()) {
            findings.add(project.warning(
                    "",
                    0,
                    "nothing-included",
                    "No class here matches the includes " + filter.includes()
                            + ". They are globs over class names, such as com.acme.text.* or *Codec."));
        }
        stages.finish(
                "Purity",
                count(verdicts, Purity.PURE) + " pure, " + count(verdicts, Purity.UNKNOWN) + " unknown, "
                        + count(verdicts, Purity.IMPURE) + " impure",
                findings);
        return verdicts;
    }

    private static String count(Map<MethodInfo, PurityVerdict> verdicts, Purity purity) {
        return Stages.number(
                verdicts.values().stream().filter(it -> it.purity() == purity).count());
    }
}
