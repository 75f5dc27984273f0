package io.github.propwise.internal.infer.score;

import io.github.propwise.internal.infer.law.MethodEffects;
import io.github.propwise.internal.infer.pattern.InversePair;
import io.github.propwise.internal.infer.pattern.Patterns;
import io.github.propwise.internal.infer.purity.PurityVerdict;
import io.github.propwise.internal.read.program.MethodInfo;
import io.github.propwise.internal.read.program.Program;
import io.github.propwise.internal.read.program.TypeInfo;
import io.github.propwise.internal.read.source.Annotation;
import io.github.propwise.model.MethodReport.Exclusion;
import io.github.propwise.model.MethodReport.Pattern;
import io.github.propwise.model.Purity;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Scores methods, and decides which are candidates. */
public final class Scorer {
    private final Program program;
    private final Set<MethodInfo> paired = new HashSet<>();
    private final int minScore;

    public Scorer(Program program, List<InversePair> pairs, int minScore) {
        this.program = program;
        this.minScore = minScore;
        for (InversePair pair : pairs) {
            paired.add(pair.forward().method());
            paired.add(pair.backward().method());
        }
    }

    public Scored score(TypeInfo owner, MethodInfo method, PurityVerdict verdict) {
        List<Pattern> patterns = Patterns.of(program, owner, method);
        boolean impure = verdict.purity() == Purity.IMPURE;
        Logic logic = method.isAccessor() ? Logic.NONE : Logic.of(program, method);
        boolean hasLogic =
                logic.isReal() && isTestable(owner, method) && (!impure || MethodEffects.isRunnable(verdict));
        Score score = Score.of(method, verdict.purity(), patterns, hasLogic);
        boolean inPair = paired.contains(method);
        Exclusion exclusion =
                exemption(method.annotations(), owner).orElse(onMerit(method, impure && !hasLogic, inPair, score));
        boolean byLogic = exclusion == null && (impure || (!inPair && score.earnedWithoutLogic() < minScore));
        return new Scored(
                owner, method, verdict, patterns, score.points(), score.parts(), inPair, logic, byLogic, exclusion);
    }

    /** Whether a test of the method's own would call it. Contracts cover those of {@code Object}. */
    private boolean isTestable(TypeInfo owner, MethodInfo method) {
        return !method.isPrivate()
                && !method.isConstructor()
                && !method.key().isValueMethod()
                && program.isAccessible(owner, owner.packageName());
    }

    private @Nullable Exclusion onMerit(MethodInfo method, boolean tooImpure, boolean inPair, Score score) {
        if (tooImpure) {
            return Exclusion.IMPURE;
        }
        if (method.isAccessor()) {
            return Exclusion.ACCESSOR;
        }
        if (inPair) {
            return null;
        }
        if (method.isConstructor()) {
            return Exclusion.CONSTRUCTOR;
        }
        return score.earned() < minScore ? Exclusion.BELOW_THRESHOLD : null;
    }

    /** Whether the type, or one around it, is generated or suppressed. */
    public boolean isExempt(TypeInfo type) {
        return exemption(List.of(), type).isPresent();
    }

    private Optional<Exclusion> exemption(List<Annotation> own, TypeInfo around) {
        return Stream.concat(own.stream(), program.nesting(around).flatMap(it -> it.annotations().stream()))
                .filter(it -> it.simpleName().equals("Generated") || it.suppresses("propwise"))
                .map(it -> it.suppresses("propwise") ? Exclusion.SUPPRESSED : Exclusion.GENERATED)
                .findFirst()
                .or(() -> program.nesting(around)
                        .filter(this::isMyBatisExample)
                        .map(it -> Exclusion.GENERATED)
                        .findFirst());
    }

    /** MyBatis Generator writes a query builder for each table, with a dozen methods for each column and no annotation. */
    private boolean isMyBatisExample(TypeInfo type) {
        return program.classFiles().moduleClasses().contains(type.internalName() + "$GeneratedCriteria");
    }
}
