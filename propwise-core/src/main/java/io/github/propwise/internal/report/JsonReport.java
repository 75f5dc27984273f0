package io.github.propwise.internal.report;

import io.github.propwise.model.LawReport;
import io.github.propwise.model.MethodReport;
import io.github.propwise.model.PairReport;
import io.github.propwise.model.Report;
import io.github.propwise.model.Stage;

/**
 * {@code report.json}, whose schema is in docs/report.schema.json. It is written field by field, because every run
 * writes it, and loading Jackson's binding takes half as long as the rest of a run on unchanged code. A test holds the
 * result to what the binding would write.
 */
public final class JsonReport {
    static final int SCHEMA_VERSION = 1;

    private JsonReport() {}

    public static String render(Report report) {
        return JsonOutput.text(out -> write(report, out));
    }

    /** Reads what {@link #render} wrote. */
    public static Report read(String json) {
        return JsonInput.report(json);
    }

    static void write(Report report, JsonOutput out) {
        out.object(() -> {
            out.field("schemaVersion", SCHEMA_VERSION);
            out.field("toolVersion", report.toolVersion());
            out.field("status", report.status());
            out.field("scope", report.scope());
            out.field("baseRef", report.baseRef());
            out.field("profile", report.profile());
            out.objects("stages", report.stages(), stage -> stage(stage, out));
            out.objects("pairs", report.pairs(), pair -> pair(pair, out));
            out.objects("methods", report.methods(), method -> method(method, out));
            out.objects("laws", report.laws(), law -> law(law, out));
        });
    }

    private static void stage(Stage stage, JsonOutput out) {
        out.field("name", stage.name());
        out.field("status", stage.status());
        out.field("summary", stage.summary());
        out.field("durationMs", stage.durationMs());
        out.objects("findings", stage.findings(), finding -> {
            out.field("module", finding.module());
            out.field("file", finding.file());
            out.field("line", finding.line());
            out.field("severity", finding.severity());
            out.field("rule", finding.rule());
            out.field("message", finding.message());
        });
    }

    private static void pair(PairReport pair, JsonOutput out) {
        out.field("module", pair.module());
        out.field("subject", pair.subject());
        out.field("forward", pair.forward());
        out.field("backward", pair.backward());
        out.field("reason", pair.reason());
    }

    private static void method(MethodReport method, JsonOutput out) {
        out.field("id", method.id());
        out.field("module", method.module());
        out.field("file", method.file());
        out.field("line", method.line());
        out.field("endLine", method.endLine());
        out.field("purity", method.purity());
        out.objects("effects", method.effects(), effect -> {
            out.field("kind", effect.kind());
            out.field("detail", effect.detail());
            out.strings("chain", effect.chain());
        });
        out.strings("unresolvedCalls", method.unresolvedCalls());
        out.strings("caveats", method.caveats());
        out.objects("patterns", method.patterns(), pattern -> {
            out.field("name", pattern.name());
            out.field("reason", pattern.reason());
        });
        out.field("score", method.score());
        out.objects("scoreParts", method.scoreParts(), part -> {
            out.field("reason", part.reason());
            out.field("points", part.points());
        });
        out.field("rank", method.rank());
        out.field("exclusion", method.exclusion());
        out.field("tested", method.tested());
        out.numbers("unreachedLines", method.unreachedLines());
    }

    private static void law(LawReport law, JsonOutput out) {
        out.field("law", law.law());
        out.field("subject", law.subject());
        out.strings("methods", law.methods());
        out.field("module", law.module());
        out.field("file", law.file());
        out.field("line", law.line());
        out.field("statement", law.statement());
        out.field("evidence", law.evidence());
        out.field("reason", law.reason());
        out.field("result", law.result());
        out.field("note", law.note());
        out.object("trial", law.trial(), trial -> {
            out.field("tries", trial.tries());
            out.field("valid", trial.valid());
            out.field("minSize", trial.minSize());
            out.field("medianSize", trial.medianSize());
            out.field("maxSize", trial.maxSize());
            out.field("seed", trial.seed());
            out.field("reachedBranches", trial.reachedBranches());
            out.field("branches", trial.branches());
        });
        out.field("verdict", law.verdict());
        out.object("counterexample", law.counterexample(), example -> {
            out.strings("inputs", example.inputs());
            out.field("expected", example.expected());
            out.field("observed", example.observed());
            out.field("cause", example.cause());
        });
        out.field("reproducer", law.reproducer());
        out.field("test", law.test());
        out.field("obstacle", law.obstacle());
        out.field("rule", law.rule());
        out.field("testClass", law.testClass());
    }
}
