package io.github.propwise.internal.search;

import io.github.propwise.internal.coverage.Operands;
import io.github.propwise.internal.coverage.Operands.Comparison;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Aims one input at the branches that it passed and no input has flipped. It first substitutes operands that stand in the
 * input. For an operand that is computed, it moves each number of the input by one, sees how much nearer that brings the
 * two sides, and goes the whole way at that rate.
 */
final class Solver {
    private static final int MAX_GOALS = 16;
    private static final int MAX_TEXT_TESTS = 24;
    private static final int MAX_DIMENSIONS = 24;

    /** Many branches can never flip, such as the index check of a right loop. */
    private static final int ATTEMPTS_FOR_A_GOAL = 4;

    /** Tries inputs as part of the search. */
    interface Runner {
        /** Null stands for a change that the input's shape does not allow. */
        void offer(@Nullable Recipe input);

        Operands trace(Recipe input);
    }

    private final Corpus corpus;
    private final Draws draws;
    private final Runner runner;
    private final Map<Integer, Integer> attempts = new HashMap<>();
    private final Set<List<Object>> triedTests = new HashSet<>();

    Solver(Corpus corpus, Draws draws, Runner runner) {
        this.corpus = corpus;
        this.draws = draws;
        this.runner = runner;
    }

    void aim(Operands operands, Substitutions substitutions, boolean newEdge) {
        int tests = 0;
        for (Operands.TextTest test : operands.texts()) {
            if (test.kind() != Operands.TextTest.Kind.CONSTANT && tests < MAX_TEXT_TESTS) {
                Recipe changed = substitutions.apply(test);
                if (changed != null && (triedTests.add(List.of(test.kind(), test.operand())) || newEdge)) {
                    runner.offer(changed);
                    tests++;
                }
            }
        }
        List<Comparison> goals = goals(operands);
        for (Comparison goal : goals) {
            for (int i = 0; i < 3 && !corpus.isTaken(goal.other()); i++) {
                runner.offer(substitutions.apply(goal, i == 2 ? -1 : i));
            }
        }
        List<Dimension> dimensions = new ArrayList<>(substitutions.dimensions());
        for (int i = 0; i < MAX_DIMENSIONS && !dimensions.isEmpty(); i++) {
            goals.removeIf(goal -> corpus.isTaken(goal.other()));
            if (!goals.isEmpty()) {
                extrapolate(dimensions.remove(draws.below(dimensions.size())), goals);
            }
        }
    }

    /** For each edge that is still wanted, the comparison that came nearest to it. */
    private List<Comparison> goals(Operands operands) {
        Map<Integer, Comparison> nearest = new LinkedHashMap<>();
        for (Comparison comparison : operands.comparisons()) {
            if (!corpus.isTaken(comparison.other())
                    && attempts.getOrDefault(comparison.other(), 0) < ATTEMPTS_FOR_A_GOAL) {
                nearest.merge(
                        comparison.other(),
                        comparison,
                        (old, other) -> Math.abs(other.difference()) < Math.abs(old.difference()) ? other : old);
            }
        }
        // The last ones are the deepest.
        List<Comparison> goals = new ArrayList<>(nearest.values());
        goals.subList(0, Math.max(0, goals.size() - MAX_GOALS)).clear();
        goals.forEach(goal -> attempts.merge(goal.other(), 1, Integer::sum));
        return goals;
    }

    private void extrapolate(Dimension dimension, List<Comparison> goals) {
        int step = 1;
        Recipe nudged = dimension.moved(step, draws);
        if (nudged == null) {
            step = -1;
            nudged = dimension.moved(step, draws);
        }
        for (Comparison after :
                nudged == null ? List.<Comparison>of() : runner.trace(nudged).comparisons()) {
            for (Comparison goal : goals) {
                boolean same = goal.other() == after.other() && goal.visit() == after.visit();
                double slope = same ? (after.difference() - goal.difference()) / step : 0;
                if (slope != 0 && !corpus.isTaken(goal.other())) {
                    double way = -goal.difference() / slope;
                    runner.offer(dimension.moved(way, draws));
                    if (!corpus.isTaken(goal.other())) {
                        runner.offer(dimension.moved(way + (way < 0 ? -1 : 1), draws));
                    }
                }
            }
        }
    }
}
