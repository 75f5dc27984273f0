package io.github.propwise.internal.probe;

import io.github.propwise.internal.bytecode.ClassFiles;
import io.github.propwise.internal.input.Gen;
import io.github.propwise.internal.input.Plan;
import io.github.propwise.internal.law.Docs;
import io.github.propwise.internal.law.Input;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.law.RoundTrip;
import io.github.propwise.internal.law.Types;
import io.github.propwise.internal.probe.worker.Result;
import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.Program;
import io.github.propwise.model.Evidence;
import io.github.propwise.model.LawReport;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells the breaks that a maintainer would call a bug from those that may be meant. */
record Verdicts(Program program) {
    private static final Pattern EXCEPTION = Pattern.compile("\\b\\w+(?:exception|error)\\b");
    private static final Pattern STRICT_PAIR = Pattern.compile(
            "(?:encode|escape|serialize|serialise|compress|deflate|encrypt|marshal|pack|quote|format|print|stringify|to)(?!\\p{Ll})");
    private static final Pattern LOSSY = Pattern.compile(
            "lossy|\\bloses?\\b|\\blost\\b|not (?:be )?reversible|truncat|\\bround(?:s|ed)\\b|unsigned|non-?negative|discard");
    private static final Pattern NARROW = Pattern.compile("(?i)ascii|latin|iso_?-?8859|charset|encoding");
    private static final Pattern NEGATIVE = Pattern.compile("(?<!non|non-|not be )negative");
    private static final Pattern STATED_SHAPE = Pattern.compile(
            "\\bmust\\b|assum|expected to|at least|same (?:length|size)|undefined|unspecified|no (?:check|validation)|not (?:check|validat)");

    record Judged(LawReport.Verdict verdict, String why) {}

    /** The exceptions that the Javadoc names, in lower case, and those that a caller's wrong position brings. */
    Set<String> excused(Plan.Ready plan) {
        Set<String> excused = new HashSet<>();
        for (MethodInfo method : plan.law().methods()) {
            EXCEPTION.matcher(Docs.inherited(program, method).text()).results().forEach(it -> excused.add(it.group()));
            excused.addAll(method.exceptions());
        }
        excused.removeAll(Set.of("java.lang.Exception", "java.lang.Throwable", "runtimeexception"));
        if (plan.draw().loosePositions()
                || overridesIndexed(plan.law().methods().get(0))
                || excused.stream().anyMatch(it -> it.toLowerCase(Locale.ROOT).endsWith("indexoutofboundsexception"))) {
            excused.addAll(
                    List.of(IndexOutOfBoundsException.class.getName(), NegativeArraySizeException.class.getName()));
        }
        if (isInternal(plan.law())
                && plan.check().inputs().stream()
                        .anyMatch(it -> it.uses().stream().anyMatch(use -> use.parameter() == Input.Use.RECEIVER))) {
            // Its own class calls it only once the object is set up.
            excused.add(NullPointerException.class.getName());
        }
        return excused;
    }

    /** The JDK documents that its methods refuse a wrong index, and that holds for what overrides them. */
    private boolean overridesIndexed(MethodInfo method) {
        return method.parameterTypes().contains(JavaType.Primitive.INT)
                && program.classFiles().lineage(method.owner().replace('.', '/')).stream()
                        .anyMatch(it -> it.startsWith("java/")
                                && ClassFiles.declared(
                                                program.classFiles().outline(it),
                                                method.name(),
                                                String.valueOf(method.descriptor()))
                                        != null);
    }

    /** {@code inputs} are the failure's inputs as source. */
    Judged judge(Plan.Ready plan, Result.Failure failure, List<String> inputs) {
        Law law = plan.law();
        List<Object> values = failure.inputs().literals().toList();
        String docs = law.methods().stream()
                .map(it -> Docs.inherited(program, it).text())
                .collect(Collectors.joining(" "));
        if (values.stream().anyMatch(Verdicts::isSpecial)
                && !docs.matches(".*\\b(?:nan|ieee)\\b.*")
                && law.evidence() != Evidence.CONTRACT) {
            return question("it takes NaN, an infinity or negative zero");
        }
        boolean part = law.subject().outer() != null
                && !Modifier.isPublic(law.subject().access());
        if (law.evidence() == Evidence.CONTRACT ? part : isInternal(law)) {
            return question("it is no public API, and its callers may never pass this");
        }
        if (law.kind().equals(Law.NO_CRASH)) {
            return crash(plan, failure, docs);
        }
        if (law.kind().equals(RoundTrip.KIND)) {
            Pattern wayBackOption = Pattern.compile("\\.[a-z]+"
                    + Pattern.quote(Types.capitalized(law.methods().get(1).name())) + "\\p{Lu}\\w*\\(");
            return inputs.stream().anyMatch(wayBackOption.asPredicate())
                    ? question("the way back alone was configured")
                    : roundTrip(plan, failure, docs);
        }
        return switch (law.evidence()) {
            case CONTRACT -> contract(plan, failure);
            case DOCUMENTED -> bug("it breaks a promise: " + law.reason());
            case EXAMPLE -> question("a test asserts it only for some values");
            case STRUCTURE, NAME -> question("nothing promises this law");
        };
    }

    private static boolean isInternal(Law law) {
        return !Modifier.isPublic(law.subject().access())
                || law.subject().packageName().matches(".*\\b(?:internal|impl)\\b.*")
                || !law.methods().stream().allMatch(MethodInfo::isPublic);
    }

    private static Judged contract(Plan.Ready plan, Result.Failure failure) {
        Law law = plan.law();
        if (failure.exception() != null && !law.isSuggestion()) {
            return question("it throws on a value that may not be meant to exist");
        }
        boolean untyped =
                plan.check().inputs().stream().anyMatch(it -> it.type().is(JavaType.OBJECT.name()));
        return untyped && law.kind().equals("compare-contract")
                ? question("the values may not be of the kind that it is meant to compare")
                : bug("it breaks " + law.reason());
    }

    private static Judged crash(Plan.Ready plan, Result.Failure failure, String docs) {
        String exception = String.valueOf(failure.exception());
        List<Object> values = failure.inputs().literals().toList();
        if (failure.mostlyFails() && !plan.check().inputs().stream().allMatch(Verdicts::isScalar)) {
            return question("it fails on most inputs, so it must expect particular ones");
        }
        if (exception.endsWith("NullPointerException")
                && failure.observed().matches("(?s).*\"this\\..*|.*return value of \"[\\w.$]+\\.get\\w*\\(\\).*")) {
            return question("the object may not be ready for this call");
        }
        if (exception.endsWith("ArithmeticException")
                && values.stream().anyMatch(it -> it instanceof Number number && number.doubleValue() == 0)) {
            return question("it was given a zero to divide by");
        }
        boolean bounds = exception.contains("IndexOutOfBounds") || exception.endsWith("NegativeArraySizeException");
        if (bounds
                && STATED_SHAPE.matcher(docs).find()
                && !plan.check().inputs().stream().allMatch(it -> Types.isText(it.type()))) {
            return question("the Javadoc states conditions that this input may break");
        }
        if (bounds && plan.check().inputs().stream().anyMatch(it -> !isScalar(it))) {
            return question("the caller may have to pass values of the right size");
        }
        if (!exception.endsWith("StackOverflowError")
                && values.stream().anyMatch(it -> it instanceof Integer number && number < 0)
                && !NEGATIVE.matcher(docs).find()
                && (bounds || needsOddReceiver(plan, failure))) {
            return question("the caller may have to pass numbers that are not negative");
        }
        if (bounds && needsOddReceiver(plan, failure)) {
            return question("the object may not be meant to have that size");
        }
        return bug("it fails by accident, on input that nothing rules out");
    }

    /** Whether the receiver was made from nothing but a number that is no size, as in {@code new Grid(0)}. */
    private static boolean needsOddReceiver(Plan.Ready plan, Result.Failure failure) {
        boolean first =
                plan.check().inputs().get(0).uses().stream().anyMatch(use -> use.parameter() == Input.Use.RECEIVER);
        List<Object> parts = failure.inputs().parts().get(0).literals().toList();
        return first && parts.size() == 1 && parts.get(0) instanceof Integer number && number <= 0;
    }

    /** A text, a primitive, or a receiver: nothing whose size the caller would have to get right. */
    private static boolean isScalar(Input input) {
        return Types.isText(input.type())
                || input.type().unboxed() instanceof JavaType.Primitive
                || (input.uses().stream().allMatch(use -> use.parameter() == Input.Use.RECEIVER)
                        && !Types.word(input.type()).matches(".*(?:Matrix|Vector|Iterator)"));
    }

    private static Judged roundTrip(Plan.Ready plan, Result.Failure failure, String docs) {
        Law law = plan.law();
        boolean strict = law.evidence() != Evidence.NAME
                || law.methods().stream()
                        .anyMatch(it -> STRICT_PAIR.matcher(it.name()).lookingAt());
        if (!strict || LOSSY.matcher(docs).find()) {
            return question(strict ? "the Javadoc allows for a loss" : "such a pair may lose data by design");
        }
        if (Types.isFloating(law.methods().get(0).returnType())) {
            return question("a floating-point form rounds");
        }
        if (failure.mostlyFails()
                && law.evidence() == Evidence.NAME
                && !law.methods().get(0).name().matches("(?:encode|escape|compress|encrypt).*")) {
            return question("it fails on most inputs, so the two may not be meant as a pair");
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
                return question("it takes unusual input, which the pair may not be meant for");
            }
        }
        return bug("the pair loses ordinary data");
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

    private static boolean isSpecial(Object value) {
        return (value instanceof Double || value instanceof Float)
                && (!Double.isFinite(((Number) value).doubleValue())
                        || value.toString().equals("-0.0"));
    }

    private static Judged bug(String why) {
        return new Judged(LawReport.Verdict.BUG, why);
    }

    private static Judged question(String why) {
        return new Judged(LawReport.Verdict.QUESTION, why);
    }
}
