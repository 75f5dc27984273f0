package io.github.propwise.internal.law;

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
final class Bounds implements Rule {
    private static final String NUMBER = "(-?\\d{1,9}(?:\\.\\d+)?)";
    private static final Pattern RANGE = Pattern.compile(
            "(?:between|from|in the range(?: of)?) " + NUMBER + " (?:and|to|-) " + NUMBER + "(?![\\d,^*])");
    private static final Pattern NOT_NEGATIVE = Pattern.compile("never negative|(?:a|the|always) non-?negative");

    @Override
    public void infer(Site site, Consumer<Law> found) {
        JavaType type = site.result();
        if (!Types.isNumber(type)
                || site.operation.slots().isEmpty()
                || site.operation.method().body() == Body.ACCESSOR) {
            return;
        }
        List<Operation.Slot> parameters = site.operation.parameters();
        Support clamps = site.byName("clamp");
        if (clamps != null
                && parameters.size() == 3
                && parameters.stream().allMatch(it -> it.type().equals(type))) {
            clamp(site, clamps, found);
        } else if (!Types.isBig(type)) {
            range(site, found);
        }
    }

    private static void clamp(Site site, Support support, Consumer<Law> found) {
        List<Operation.Slot> parameters = site.operation.parameters();
        int low = parameters.get(0).name().matches("(?i)(?:min|lo).*") ? 0 : 1;
        Operation.Slot high = parameters.get(parameters.get(1).name().matches("(?i)(?:max|hi|up).*") ? 1 : 2);
        String f = site.name();
        found.accept(site.law(
                "bounds",
                f + "StaysInRange",
                "min <= " + f + "(x, min, max) <= max",
                support,
                Input.Range.FINITE,
                s -> {
                    Expr min = s.input(parameters.get(low));
                    Expr max = s.input(high);
                    s.assume("!(" + Monotonicity.less(site.result(), 1, 0) + ")", min, max);
                    Expr result = s.result("result", site.operation, Map.of());
                    String outside =
                            Monotonicity.less(site.result(), 0, 1) + " || " + Monotonicity.less(site.result(), 2, 0);
                    s.then().holds(f + " stays between its limits", "!(" + outside + ")", result, min, max);
                }));
    }

    private static void range(Site site, Consumer<Law> found) {
        String promised = site.javadoc().contains("@return")
                        && (site.javadoc().contains("negative")
                                || site.javadoc().contains("between")
                                || site.javadoc().contains("range"))
                ? Docs.of(site.javadoc()).returns()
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
            boolean counts = !site.operation.parameters().isEmpty()
                    && !site.javadoc().contains("-1")
                    && !site.javadoc().contains("negative");
            support = counts && site.operation.method().body() == Body.SUBSTANTIAL
                    ? site.support("non-negative", site.operation.slots().get(0), true)
                    : null;
        }
        if (support != null) {
            String f = site.name();
            String test = condition;
            String says = claim;
            found.accept(site.law("bounds", f + "StaysInRange", f + "(x) " + claim, support, Input.Range.SMALL, s -> {
                Expr result = s.result("result", site.operation, Map.of());
                s.then().holds(f + " " + says, test, result);
            }));
        }
    }
}
