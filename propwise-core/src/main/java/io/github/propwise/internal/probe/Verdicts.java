package io.github.propwise.internal.probe;

import io.github.propwise.internal.input.Plan;
import io.github.propwise.internal.law.Docs;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.law.Types;
import io.github.propwise.internal.probe.worker.Failure;
import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.Program;
import io.github.propwise.model.Evidence;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells the breaks that a maintainer would call a bug from those that may be meant. */
record Verdicts(Program program) {
    private static final Pattern OTHER_SCRIPT = Pattern.compile("[\\p{L}&&\\P{IsLatin}]");

    /** {@code inputs} are the failure's inputs as source. */
    Judged judge(Plan.Ready plan, Failure failure, List<String> inputs) {
        Law law = plan.law();
        List<Object> values = failure.inputs().literals().toList();
        String docs = law.methods().stream()
                .map(it -> Docs.inherited(program, it).text())
                .collect(Collectors.joining(" "));
        if (values.stream().anyMatch(Verdicts::isSpecial)
                && !docs.matches(".*\\b(?:nan|ieee)\\b.*")
                && law.evidence() != Evidence.CONTRACT) {
            return Judged.question("it takes NaN, an infinity or negative zero");
        }
        boolean part = law.subject().outer() != null
                && !Modifier.isPublic(law.subject().access());
        if (law.evidence() == Evidence.CONTRACT ? part : isInternal(law)) {
            return Judged.question("it is no public API, and its callers may never pass this");
        }
        boolean mayBeStated = law.kind().isRoundTrip()
                || (law.kind().isCrashOnly() && values.stream().anyMatch(Number.class::isInstance));
        if (mayBeStated && OTHER_SCRIPT.matcher(docs).results().count() > docs.length() / 10) {
            return Judged.question("its Javadoc is not in English, and may rule this input out");
        }
        if (failure.kind() == Failure.Kind.ENDLESS_LOOP) {
            return Judged.question("it does not end on a small input");
        }
        if (law.kind().isCrashOnly()) {
            return CrashVerdicts.of(plan, failure, docs, inputs);
        }
        if (law.kind().isRoundTrip()) {
            Pattern wayBackOption = Pattern.compile("\\.[a-z]+"
                    + Pattern.quote(Types.capitalized(law.methods().get(1).name())) + "\\p{Lu}\\w*\\(");
            return inputs.stream().anyMatch(wayBackOption.asPredicate())
                    ? Judged.question("the way back alone was configured")
                    : PairVerdicts.of(plan, failure, docs);
        }
        return switch (law.evidence()) {
            case CONTRACT -> contract(plan, failure);
            case DECLARED, DOCUMENTED -> Judged.bug("it breaks a promise: " + law.reason());
            case EXAMPLE -> Judged.question("a test asserts it only for some values");
            case STRUCTURE, NAME, OBSERVED -> Judged.question("nothing promises this law");
        };
    }

    static boolean isInternal(Law law) {
        return !Modifier.isPublic(law.subject().access())
                || law.subject().packageName().matches(".*\\b(?:internal|impl)\\b.*")
                || !law.methods().stream().allMatch(MethodInfo::isPublic);
    }

    private static Judged contract(Plan.Ready plan, Failure failure) {
        Law law = plan.law();
        if (failure.exception() != null && !law.isSuggestion()) {
            return Judged.question("it throws on a value that may not be meant to exist");
        }
        boolean untyped =
                plan.check().inputs().stream().anyMatch(it -> it.type().is(JavaType.OBJECT.name()));
        return untyped && law.kind().isOrdering()
                ? Judged.question("the values may not be of the kind that it is meant to compare")
                : Judged.bug("it breaks " + law.reason());
    }

    private static boolean isSpecial(Object value) {
        return (value instanceof Double || value instanceof Float)
                && (!Double.isFinite(((Number) value).doubleValue())
                        || value.toString().equals("-0.0"));
    }
}
