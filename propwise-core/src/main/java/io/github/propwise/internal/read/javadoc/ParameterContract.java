package io.github.propwise.internal.read.javadoc;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What {@code @param} says of one parameter. */
public final class ParameterContract {
    private static final String LIMIT = "(-?\\d{1,15})(?![\\d^]|[.,]\\d)";
    private static final Pattern RANGE = Pattern.compile("(?:between|from|range) " + LIMIT + " (?:and|to) " + LIMIT);
    private static final Pattern NOT_NEGATIVE = Pattern.compile(
            "non-? ?negative|(?:not|never|cannot) (?:be )?negative|(?:zero|0) or (?:more|greater|positive)|positive or zero|>= ?0\\b");
    private static final Pattern POSITIVE = Pattern.compile(
            "(?:must|should|has to) be (?:strictly )?(?:positive|greater than (?:0|zero)|> ?0\\b)|^(?:a|the) positive");
    private static final Pattern NOT_EMPTY = Pattern.compile("non-?empty|not (?:be )?(?:null n?or )?(?:empty|blank)");
    private static final Pattern NEGATIVE_IS_TAKEN = Pattern.compile(
            "negative[^.@]{0,40}(?:treated|means|returns|result|counts|ignored|taken as)|(?:may|can) be negative");

    private static final Pattern NULL_IS_TAKEN =
            Pattern.compile("(?:may|can|might) (?:also )?be (?:empty or )?null|\\bnullable"
                    + "|(?:\\bor|if|when|pass|use|possibly) +null\\b|\\bnull +(?:means|returns|yields|gives|uses|for|to|if|permitted|allowed|ok"
                    + "|(?:is )?(?:treated|ignored|permitted|allowed|accepted))\\b");
    private static final Pattern NULL_IS_REFUSED = Pattern.compile(
            "(?:not|never|n't|non|no)\\b[^.;,]{0,20}null|\\b(?:neither|nor|none)\\b[^.;]*null|null +(?:is )?not|exception|throw|cannot");

    private final String text;

    ParameterContract(String text) {
        this.text = text;
    }

    /** The lowest number that it allows, and {@code Long.MIN_VALUE} when it gives none. */
    public long min() {
        Matcher range = RANGE.matcher(text);
        if (range.find()) {
            return Long.parseLong(range.group(1));
        }
        return NOT_NEGATIVE.matcher(text).find() ? 0 : POSITIVE.matcher(text).find() ? 1 : Long.MIN_VALUE;
    }

    /** The highest number that it allows, and {@code Long.MAX_VALUE} when it gives none. */
    public long max() {
        Matcher range = RANGE.matcher(text);
        return range.find() ? Long.parseLong(range.group(2)) : Long.MAX_VALUE;
    }

    /** Whether it allows null, or gives it a meaning. */
    public boolean takesNull() {
        return NULL_IS_TAKEN.matcher(text).find()
                && !NULL_IS_REFUSED.matcher(text).find();
    }

    /** Whether the Javadoc says what the parameter is for. */
    public boolean isDescribed() {
        return !text.isBlank();
    }

    public boolean forbidsEmpty() {
        return NOT_EMPTY.matcher(text).find();
    }

    /** Whether it says anything of negative numbers, to allow them or to forbid them. */
    public boolean mentionsNegative() {
        return text.contains("negative");
    }

    /** Whether it gives a negative number a meaning. */
    public boolean takesNegative() {
        return NEGATIVE_IS_TAKEN.matcher(text).find();
    }
}
