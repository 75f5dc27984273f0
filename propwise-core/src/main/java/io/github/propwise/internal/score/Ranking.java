package io.github.propwise.internal.score;

import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.program.Declaration;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.model.Evidence;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;

/** Orders the candidates: members of pairs first, then pure before unknown, then by score. */
public final class Ranking {
    private Ranking() {}

    /** The rank of each candidate, from 1. Ties go to what users call, and then to what has more to test. */
    public static Map<MethodInfo, Integer> of(List<Scored> methods, List<Law> laws) {
        Map<MethodInfo, Integer> lawWeight = new HashMap<>();
        for (Law law : laws) {
            if (!law.kind().isCrashOnly()) {
                law.methods()
                        .forEach(method ->
                                lawWeight.merge(method, law.evidence() == Evidence.NAME ? 1 : 2, Integer::sum));
            }
        }
        List<Scored> ordered = methods.stream()
                .filter(Scored::isCandidate)
                .sorted(Comparator.comparing((Scored scored) -> !scored.paired())
                        .thenComparing(scored -> scored.verdict().purity())
                        .thenComparingInt(scored -> -scored.score())
                        .thenComparing(
                                scored -> !Modifier.isPublic(scored.owner().access()))
                        .thenComparing(scored -> scored.method().isDeprecated()
                                || (scored.owner().access() & Opcodes.ACC_DEPRECATED) != 0)
                        .thenComparingInt(scored -> -lawWeight.getOrDefault(scored.method(), 0))
                        .thenComparingInt(scored -> -length(scored.method()))
                        .thenComparing(scored -> scored.method().id()))
                .toList();
        Map<MethodInfo, Integer> ranks = new HashMap<>();
        ordered.forEach(scored -> ranks.put(scored.method(), ranks.size() + 1));
        return ranks;
    }

    private static int length(MethodInfo method) {
        Declaration declaration = method.declaration();
        return declaration == null ? 0 : declaration.endLine() - declaration.line();
    }
}
