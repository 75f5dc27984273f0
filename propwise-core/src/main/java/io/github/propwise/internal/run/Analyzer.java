package io.github.propwise.internal.run;

import io.github.propwise.internal.bytecode.ClassFiles;
import io.github.propwise.internal.example.Examples;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.law.Laws;
import io.github.propwise.internal.pattern.InversePair;
import io.github.propwise.internal.pattern.InversePairs;
import io.github.propwise.internal.program.LoadedProgram;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.Program;
import io.github.propwise.internal.program.SourceScan;
import io.github.propwise.internal.program.TypeInfo;
import io.github.propwise.internal.project.Project;
import io.github.propwise.internal.purity.LibraryKnowledge;
import io.github.propwise.internal.purity.PurityAnalysis;
import io.github.propwise.internal.purity.PurityVerdict;
import io.github.propwise.internal.score.Ranking;
import io.github.propwise.internal.score.Scored;
import io.github.propwise.internal.score.Scorer;
import io.github.propwise.model.Finding;
import io.github.propwise.model.MethodReport;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The stages that every goal shares. None of them runs the user's code. */
record Analyzer(Project project, AnalysisSettings settings, Selection selection, Frontend frontend, Stages stages) {
    /** Empty when the sources or classes are not fit for the goal, which the Parse stage has then said. */
    Optional<Analysis> analyze(Goal goal, SourceScan scan, ClassFiles classFiles, LibraryKnowledge knowledge) {
        Dismissals dismissals = new Dismissals(settings.dismiss());
        PurityAnalysis purities =
                new PurityAnalysis(classFiles, settings.assumePure(), settings.assumeImpure(), knowledge);
        LoadedProgram loaded =
                LoadedProgram.load(project, scan, settings.filter(), classFiles, new CachedSources(project), () -> {
                    if (!selection.isPartial()) {
                        purities.prepare(settings.filter());
                    }
                });
        Program program = loaded.program();
        List<Finding> unparsed = loaded.unparsed().stream()
                .filter(it -> selection.hasFile(it.file()))
                .toList();
        new ParseStage(project, goal, frontend, stages).report(scan, loaded, unparsed);
        if (stages.hasFailed()) {
            return Optional.empty();
        }

        List<TypeInfo> types = program.types().stream().filter(selection::has).toList();
        Map<MethodInfo, PurityVerdict> verdicts =
                new PurityStage(project, settings.filter(), selection, stages).run(types, purities, classFiles);

        List<InversePair> allPairs = InversePairs.find(program);
        Scorer scorer = new Scorer(program, allPairs, settings.minScore());
        List<Scored> methods = new ArrayList<>();
        for (TypeInfo type : types) {
            for (MethodInfo method : type.methods()) {
                PurityVerdict verdict = verdicts.get(method);
                if (verdict != null) {
                    methods.add(scorer.score(type, method, verdict));
                }
            }
        }
        Set<MethodInfo> exempt =
                methods.stream().filter(Analyzer::isExempt).map(Scored::method).collect(Collectors.toSet());
        List<InversePair> pairs = allPairs.stream()
                .filter(pair -> selection.has(pair.subject()) && !scorer.isExempt(pair.subject()))
                .filter(pair -> !exempt.contains(pair.forward().method())
                        && !exempt.contains(pair.backward().method()))
                .toList();
        stages.finish(
                "Patterns",
                Stages.count(methods.stream().filter(Scored::isCandidate).count(), "candidate") + ", "
                        + Stages.count(pairs.size(), "inverse pair"));

        Examples examples = Examples.read(program);
        Laws inference = new Laws(program, purities, allPairs, examples);
        Set<TypeInfo> subjects = new LinkedHashSet<>(types);
        // A pair's law belongs to the class of one member, and the other member must not escape with it.
        allPairs.stream()
                .filter(pair -> selection.has(pair.backward().type())
                        && settings.filter().accepts(pair.subject().name()))
                .forEach(pair -> subjects.add(pair.subject()));
        List<Law> inferred = subjects.stream()
                .filter(type -> !scorer.isExempt(type))
                .flatMap(type -> inference.of(type).stream())
                .filter(law ->
                        selection.has(law.subject()) || law.methods().stream().anyMatch(verdicts::containsKey))
                .filter(law -> law.methods().stream().noneMatch(exempt::contains))
                .toList();
        List<Law> laws =
                inferred.stream().filter(law -> !dismissals.dismisses(law)).toList();
        // In a part of the module, a law may well be missing.
        List<String> misses = selection.isPartial() ? List.of() : dismissals.misses(inferred);
        Map<MethodInfo, Integer> ranks = Ranking.of(methods, laws);
        stages.finish(
                "Laws",
                Stages.count(laws.size(), "law"),
                misses.stream()
                        .map(miss -> project.warning("", 0, "unused-dismissal", miss))
                        .toList());

        return Optional.of(new Analysis(
                program,
                purities,
                examples,
                selection,
                unparsed.stream().map(Finding::file).toList(),
                methods,
                pairs,
                laws,
                ranks,
                new TestsStage(project, frontend, stages).run(ranks.keySet())));
    }

    private static boolean isExempt(Scored scored) {
        return scored.exclusion() == MethodReport.Exclusion.SUPPRESSED
                || scored.exclusion() == MethodReport.Exclusion.GENERATED;
    }
}
