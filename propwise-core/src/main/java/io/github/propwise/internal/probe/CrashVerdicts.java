package io.github.propwise.internal.probe;

import io.github.propwise.internal.input.Plan;
import io.github.propwise.internal.law.Input;
import io.github.propwise.internal.law.Types;
import io.github.propwise.internal.probe.worker.Failure;
import io.github.propwise.internal.program.JavaType;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a crash on input that a method should take from a caller who breaks an evident precondition. */
final class CrashVerdicts {
    private static final Pattern NEGATIVE = Pattern.compile("(?<!non|non-|not be )negative");
    private static final Pattern STATED_SHAPE = Pattern.compile(
            "\\bmust\\b|assum|expected to|at least|same (?:length|size)|undefined|unspecified|no (?:check|validation)|not (?:check|validat)");

    /** An object that was made of numbers in rows, whose lengths its maker had to get right. */
    private static final Pattern MADE_OF_ROWS =
            Pattern.compile("\\(new (?:(?:int|long|float|double)\\[|\\w*Matrix\\()");

    private CrashVerdicts() {}

    static Judged of(Plan.Ready plan, Failure failure, String docs, List<String> sources) {
        String exception = String.valueOf(failure.exception());
        List<Input> inputs = plan.check().inputs().stream()
                .filter(it -> !plan.draw().isNull(it))
                .toList();
        List<Object> values = Stream.concat(failure.inputs().literals(), failure.derived().values().stream())
                .toList();
        if (failure.mostlyFails() && !inputs.stream().allMatch(CrashVerdicts::isScalar)) {
            return Judged.question("it fails on most inputs, so it must expect particular ones");
        }
        if (exception.endsWith("NullPointerException")
                && (failure.observed().matches("(?s).*\"this\\..*|.*return value of \"[\\w.$]+\\.get\\w*\\(\\).*")
                        || (failure.mostlyFails()
                                && plan.law().methods().get(0).parameters().isEmpty()))) {
            return Judged.question("the object may not be ready for this call");
        }
        if (exception.endsWith("ArithmeticException")
                && values.stream().anyMatch(it -> it instanceof Number number && number.doubleValue() == 0)) {
            return Judged.question("it was given a zero to divide by");
        }
        boolean bounds = exception.contains("IndexOutOfBounds") || exception.endsWith("NegativeArraySizeException");
        if (bounds && STATED_SHAPE.matcher(docs).find() && !inputs.stream().allMatch(it -> Types.isText(it.type()))) {
            return Judged.question("the Javadoc states conditions that this input may break");
        }
        if (bounds
                && (inputs.stream().anyMatch(it -> !isScalar(it))
                        || sources.stream().anyMatch(MADE_OF_ROWS.asPredicate()))) {
            return Judged.question("the caller may have to pass values of the right size");
        }
        if (!exception.endsWith("StackOverflowError")
                && values.stream().anyMatch(it -> it instanceof Integer number && number < 0)
                && !NEGATIVE.matcher(docs).find()
                && (bounds || needsOddReceiver(plan, failure))) {
            return Judged.question("the caller may have to pass numbers that are not negative");
        }
        if (bounds && needsOddReceiver(plan, failure)) {
            return Judged.question("the object may not be meant to have that size");
        }
        return Judged.bug("it fails by accident, on input that nothing rules out");
    }

    /** Whether the receiver was made from nothing but a number that is no size, as in {@code new Grid(0)}. */
    private static boolean needsOddReceiver(Plan.Ready plan, Failure failure) {
        if (failure.inputs().parts().isEmpty()) {
            return false;
        }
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
}
