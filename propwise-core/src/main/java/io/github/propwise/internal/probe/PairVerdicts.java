package io.github.propwise.internal.probe;

import io.github.propwise.internal.input.Gen;
import io.github.propwise.internal.input.Plan;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.law.Types;
import io.github.propwise.internal.probe.worker.Failure;
import io.github.propwise.model.Evidence;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells a pair that loses ordinary data from one that may be lossy by design. */
final class PairVerdicts {
    private static final Pattern STRICT_PAIR = Pattern.compile(
            "(?:encode|escape|serialize|serialise|compress|deflate|encrypt|marshal|pack|quote|format|print|stringify|to)(?!\\p{Ll})");
    private static final Pattern LOSSY = Pattern.compile(
            "lossy|\\bloses?\\b|\\blost\\b|not (?:be )?reversible|truncat|\\bround(?:s|ed)\\b|unsigned|non-?negative|discard");
    private static final Pattern NARROW = Pattern.compile("(?i)ascii|latin|iso_?-?8859|charset|encoding");

    private PairVerdicts() {}

    static Judged of(Plan.Ready plan, Failure failure, String docs) {
        Law law = plan.law();
        boolean strict = law.evidence() == Evidence.DOCUMENTED
                || law.methods().stream()
                        .anyMatch(it -> STRICT_PAIR.matcher(it.name()).lookingAt());
        if (!strict || LOSSY.matcher(docs).find()) {
            return Judged.question(strict ? "the Javadoc allows for a loss" : "such a pair may lose data by design");
        }
        if (law.evidence() == Evidence.NAME && isLooseText(law)) {
            return Judged.question("nothing says that this text can be read back");
        }
        if (failure.expected()
                        .toLowerCase(Locale.ROOT)
                        .startsWith(failure.observed().toLowerCase(Locale.ROOT) + ", as ")
                && !failure.expected().startsWith(failure.observed())) {
            return Judged.question("only the case of letters is lost");
        }
        if (Types.isFloating(law.methods().get(0).returnType())) {
            return Judged.question("a floating-point form rounds");
        }
        if (failure.mostlyFails()
                && law.evidence() == Evidence.NAME
                && !law.methods().get(0).name().matches("(?:encode|escape|compress|encrypt).*")) {
            return Judged.question("it fails on most inputs, so the two may not be meant as a pair");
        }
        boolean narrow =
                law.methods().stream().anyMatch(it -> NARROW.matcher(it.id()).find())
                        || NARROW.matcher(docs).find();
        // Text has a place for a sign, and a binary form may have none.
        boolean signed = law.evidence() == Evidence.DOCUMENTED
                || law.methods().stream().anyMatch(it -> it.name().matches("(?:format|print|stringify|toString).*"));
        List<Gen.Variable> variables = plan.draw().variables();
        for (int i = 0; i < variables.size(); i++) {
            boolean bytes = variables.get(i).gen().type().is("byte[]");
            if (!bytes && !failure.inputs().parts().get(i).literals().allMatch(it -> isOrdinary(it, narrow, signed))) {
                return Judged.question("it takes unusual input, which the pair may not be meant for");
            }
        }
        return Judged.bug("the pair loses ordinary data");
    }

    /** A constructor may take only a part of what {@code toString} shows, and an option may choose a form for display. */
    private static boolean isLooseText(Law law) {
        return law.methods().stream()
                .anyMatch(it -> it.isConstructor()
                        || (it.name().equals("toString")
                                && !it.isStatic()
                                && !it.parameters().isEmpty()));
    }

    private static boolean isOrdinary(Object value, boolean narrow, boolean signed) {
        if (value instanceof String text) {
            return !text.isBlank()
                    && text.strip().equals(text)
                    && text.codePoints()
                            .allMatch(c -> c >= ' ' && (c <= '~' || (!narrow && !Character.isSpaceChar(c))));
        }
        if (value instanceof Byte || value instanceof Character) {
            return false;
        }
        return !(value instanceof Number number)
                || ((signed || number.doubleValue() >= 0) && Math.abs(number.doubleValue()) <= 10_000);
    }
}
