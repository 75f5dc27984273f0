package io.github.propwise.internal.stage;

import io.github.propwise.internal.pattern.InversePair;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.score.Scored;
import io.github.propwise.internal.score.Scorer;
import java.util.List;
import java.util.Set;

/**
 * The selected methods with their scores, and the inverse pairs among them.
 *
 * @param allPairs the pairs of the whole module, selected or not
 * @param exempt the selected methods that are generated or suppressed
 */
public record Candidates(
        Scorer scorer,
        List<Scored> methods,
        List<InversePair> pairs,
        List<InversePair> allPairs,
        Set<MethodInfo> exempt) {}
