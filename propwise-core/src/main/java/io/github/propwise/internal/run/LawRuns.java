package io.github.propwise.internal.run;

import io.github.propwise.PropWiseException;
import io.github.propwise.internal.input.Plan;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.probe.Outcome;
import io.github.propwise.model.LawReport;
import java.util.List;

/** Reports the laws of an analysis. This build cannot run them. */
record LawRuns(Analysis analysis, Settings settings, Stages stages) {
    Plan plan(Law law) {
        throw unavailable();
    }

    void renderTopTests() {}

    List<Outcome> probe() {
        throw unavailable();
    }

    boolean hasBug() {
        throw unavailable();
    }

    void generate() {
        throw unavailable();
    }

    private static PropWiseException unavailable() {
        return new PropWiseException("This build cannot plan or run laws.");
    }

    List<LawReport> reports() {
        return analysis.laws().stream().map(law -> Reports.law(analysis.program().project(), law, null, null, null)).toList();
    }
}
