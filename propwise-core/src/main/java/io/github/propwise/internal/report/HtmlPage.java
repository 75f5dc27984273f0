package io.github.propwise.internal.report;

import io.github.propwise.model.Finding;
import io.github.propwise.model.LawReport;
import io.github.propwise.model.Report;
import io.github.propwise.model.Stage;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What the page's template shows. */
record HtmlPage(
        String title,
        String version,
        String scope,
        String outlook,
        List<Figure> figures,
        List<Problem> errors,
        List<Problem> warnings,
        List<Fault> bugs,
        List<Fault> questions,
        List<Next> next,
        List<UnresolvedCall> calls,
        List<StageRow> stages) {
    private static final int NEXT_OF_EACH_KIND = 5;
    private static final int LAWS = 8;
    private static final int CALLS = 10;

    record Figure(String value, String label, String tone) {}

    record Problem(String place, String message) {}

    record StageRow(String name, String status, String summary, String time) {}

    record Fault(
            String headline,
            String place,
            String link,
            String statement,
            String evidence,
            String reason,
            List<String> inputs,
            String expected,
            String observed,
            String note,
            String trial,
            String others,
            String reproducer,
            boolean open) {}

    record Next(
            String name,
            String overloads,
            String place,
            String link,
            int score,
            String purity,
            String kinds,
            List<LawRow> laws,
            String test,
            boolean open) {}

    record LawRow(String kind, String statement, String evidence, String reason, String result) {}

    static HtmlPage of(Report report, Layout layout) {
        Totals totals = Totals.of(report.methods());
        List<Break> breaks = Break.of(report.laws());
        List<Fault> bugs = new ArrayList<>();
        List<Fault> questions = new ArrayList<>();
        for (Break broken : breaks) {
            (broken.isBug() ? bugs : questions).add(fault(broken, broken.isBug() && bugs.isEmpty()));
        }
        boolean probed = report.laws().stream().anyMatch(law -> law.trial() != null);
        String outlook = probed
                ? (bugs.isEmpty() ? "The probe found no bug." : "")
                : "No law has been run. The probe goal runs them, and shows here what breaks.";
        return new HtmlPage(
                layout.title(),
                report.toolVersion(),
                scope(report),
                outlook,
                figures(report, totals, probed, bugs.size(), questions.size()),
                problems(report, Finding.Severity.ERROR),
                problems(report, Finding.Severity.WARNING),
                bugs,
                questions,
                next(report, bugs.isEmpty()),
                UnresolvedCall.of(report.methods()).stream().limit(CALLS).toList(),
                report.stages().stream()
                        .map(stage -> new StageRow(
                                stage.name(),
                                Wording.label(stage.status()),
                                stage.summary(),
                                stage.status() == Stage.Status.SKIPPED ? "" : Wording.duration(stage.durationMs())))
                        .toList());
    }

    private static String scope(Report report) {
        if (report.scope() == Report.Scope.ALL) {
            return "";
        }
        return report.baseRef() == null ? "Only the chosen files" : "Only the files changed since " + report.baseRef();
    }

    private static List<Figure> figures(Report report, Totals totals, boolean probed, int bugs, int questions) {
        List<Figure> figures = new ArrayList<>();
        if (probed) {
            long held = report.laws().stream()
                    .filter(law -> law.result() == LawReport.Result.HELD)
                    .count();
            figures.add(figure(bugs, "bug", "", bugs > 0 ? "bad" : "good"));
            figures.add(figure(questions, "question", "", questions > 0 ? "doubt" : ""));
            figures.add(figure(
                    held, "law", " held, of " + Wording.number(report.laws().size()), ""));
        } else {
            figures.add(figure(report.laws().size(), "law", " inferred", ""));
            figures.add(figure(report.pairs().size(), "inverse pair", "", ""));
        }
        Integer tested = totals.tested();
        figures.add(figure(
                totals.candidates(), "candidate", tested == null ? "" : ", " + Wording.number(tested) + " tested", ""));
        figures.add(figure(
                totals.methods(), "method", ", " + Wording.percent(totals.pure(), totals.methods()) + " pure", ""));
        return figures;
    }

    private static Figure figure(long count, String noun, String rest, String tone) {
        return new Figure(Wording.number(count), noun + (count == 1 ? "" : "s") + rest, tone);
    }

    private static List<Problem> problems(Report report, Finding.Severity severity) {
        return report.stages().stream()
                .flatMap(stage -> stage.findings().stream())
                .filter(finding ->
                        finding.severity() == severity && !finding.rule().equals(Break.RULE))
                .map(finding -> new Problem(Wording.place(finding), finding.message()))
                .toList();
    }

    private static Fault fault(Break broken, boolean open) {
        LawReport law = broken.first();
        LawReport.Counterexample example = broken.counterexample();
        return new Fault(
                broken.headline(),
                Wording.place(law),
                law.methods().isEmpty() ? "" : link(law.module(), law.methods().get(0)),
                law.statement(),
                Wording.label(law.evidence()),
                law.reason(),
                example.inputs().stream().map(Wording::visible).toList(),
                Wording.visible(example.expected()),
                Wording.visible(example.observed()),
                Objects.requireNonNullElse(law.note(), ""),
                law.trial() == null ? "" : Wording.trial(law.trial()),
                String.join(", ", broken.others()),
                Objects.requireNonNullElse(law.reproducer(), "").strip(),
                open);
    }

    private static List<Next> next(Report report, boolean openFirst) {
        Suggestions suggestions = new Suggestions(report);
        List<Next> next = new ArrayList<>();
        for (List<Suggestion> kind : List.of(suggestions.pairs(), suggestions.singles())) {
            kind.stream()
                    .filter(entry -> !entry.tested() && !entry.laws().isEmpty())
                    .limit(NEXT_OF_EACH_KIND)
                    .forEach(entry -> next.add(next(entry, openFirst && next.isEmpty())));
        }
        return next;
    }

    private static Next next(Suggestion entry, boolean open) {
        return new Next(
                entry.title(),
                entry.overloads() == 0 ? "" : "+" + Wording.count(entry.overloads(), "overload"),
                Wording.place(entry.method()),
                link(entry.method().module(), entry.method().id()),
                entry.method().score(),
                Wording.label(entry.purity()),
                entry.kinds(),
                entry.laws().stream()
                        .limit(LAWS)
                        .map(law -> new LawRow(
                                law.law(),
                                law.statement(),
                                Wording.label(law.evidence()),
                                law.reason(),
                                law.trial() == null ? "" : Wording.label(law.result())))
                        .toList(),
                entry.test().orElse(""),
                open);
    }

    /** The fragment that opens a method, as the page's script reads it. */
    private static String link(String module, String id) {
        return "#method=" + URLEncoder.encode(id, StandardCharsets.UTF_8) + "&module="
                + URLEncoder.encode(module, StandardCharsets.UTF_8);
    }
}
