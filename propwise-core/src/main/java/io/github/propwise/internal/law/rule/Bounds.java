package io.github.propwise.internal.law.rule;

import io.github.propwise.internal.law.Condition;
import io.github.propwise.internal.law.Docs;
import io.github.propwise.internal.law.Expr;
import io.github.propwise.internal.law.Input;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.law.LawKind;
import io.github.propwise.internal.law.Operation;
import io.github.propwise.internal.law.Support;
import io.github.propwise.internal.law.Types;
import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.source.Body;
import io.github.propwise.model.Evidence;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A number that a method gives lies within known limits. */
public final class Bounds implements Rule {
    public static final LawKind KIND = LawKind.of("bounds");
    private static final String NUMBER = "(-?\\d{1,9}(?:\\.\\d+)?)";
    private static final Pattern RANGE = Pattern.compile(
            "(?:between|from|in the range(?: of)?) " + NUMBER + " (?:and|to|-) " + NUMBER + "(?![\\d,^*])");
    private static final Pattern NOT_NEGATIVE = Pattern.compile("never negative|(?:a|the|always) non-?negative");

    @Override
    public void infer(MethodUnderTest target, Consumer<Law> found) {
        JavaType type = target.result();
        if (!Types.isNumber(type)
                || target.operation.slots().isEmpty()
                || target.operation.method().body() == Body.ACCESSOR) {
            return;
        }
        List<Operation.Slot> parameters = target.operation.parameters();
        Support clamps = target.byName("clamp");
        if (clamps != null
                && parameters.size() == 3
                && parameters.stream().allMatch(it -> it.type().equals(type))) {
            clamp(target, clamps, found);
        } else if (!Types.isBig(type)) {
            range(target, found);
        }
    }

    private static void clamp(MethodUnderTest target, Support support, Consumer<Law> found) {
        List<Operation.Slot> parameters = target.operation.parameters();
        int low = parameters.get(0).name().matches("(?i)(?:min|lo).*") ? 0 : 1;
        Operation.Slot high = parameters.get(parameters.get(1).name().matches("(?i)(?:max|hi|up).*") ? 1 : 2);
        String f = target.name();
        found.accept(target.law(
                KIND, f + "StaysInRange", "min <= " + f + "(x, min, max) <= max", support, Input.Range.FINITE, s -> {
                    Expr min = s.input(parameters.get(low));
                    Expr max = s.input(high);
                    s.assume(Condition.less(max, min).negated());
                    Expr result = s.result("result", target.operation, Map.of());
                    Condition outside = Condition.less(result, min).or(Condition.less(max, result));
                    s.then().holds(f + " stays between its limits", outside.negated(), result, min, max);
                }));
    }

    private static void range(MethodUnderTest target, Consumer<Law> found) {
        String promised = target.javadoc().contains("@return")
                        && (target.javadoc().contains("negative")
                                || target.javadoc().contains("between")
                                || target.javadoc().contains("range"))
                ? Docs.of(target.javadoc()).returns()
                : "";
        // A promise with an exception, such as "or -1 if none", is not simply a range.
        boolean simple = !promised.matches(".*(?:\\bor\\b|\\bif\\b|otherwise|unless|-1).*");
        Matcher range = RANGE.matcher(promised);
        Support support;
        String condition = "!(#0 < 0)";
        String claim = "is never negative";
        if (simple && range.find()) {
            support = new Support(Evidence.DOCUMENTED, "its Javadoc says \"" + range.group() + "\"");
            condition = "#0 >= " + new BigDecimal(range.group(1)) + " && #0 <= " + new BigDecimal(range.group(2));
            claim = "is between " + range.group(1) + " and " + range.group(2);
        } else if (simple && NOT_NEGATIVE.matcher(promised).find()) {
            support = new Support(Evidence.DOCUMENTED, "its Javadoc promises a result that is not negative");
        } else {
            boolean counts = !target.operation.parameters().isEmpty()
                    && !target.javadoc().contains("-1")
                    && !target.javadoc().contains("negative");
            support = counts && target.operation.method().body() == Body.SUBSTANTIAL
                    ? target.support("non-negative", target.operation.slots().get(0), true)
                    : null;
        }
        if (support != null) {
            String f = target.name();
            String test = condition;
            String says = claim;
            found.accept(target.law(KIND, f + "StaysInRange", f + "(x) " + claim, support, Input.Range.SMALL, s -> {
                Expr result = s.result("result", target.operation, Map.of());
                s.then().holds(f + " " + says, test, result);
            }));
        }
    }
}
