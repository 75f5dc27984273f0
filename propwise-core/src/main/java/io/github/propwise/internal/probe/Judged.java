package io.github.propwise.internal.probe;

import io.github.propwise.model.LawReport;

/** The verdict on a break, and the reason for it. */
record Judged(LawReport.Verdict verdict, String why) {
    static Judged bug(String why) {
        return new Judged(LawReport.Verdict.BUG, why);
    }

    static Judged question(String why) {
        return new Judged(LawReport.Verdict.QUESTION, why);
    }
}
