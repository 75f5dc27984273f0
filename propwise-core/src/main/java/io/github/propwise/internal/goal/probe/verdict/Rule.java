package io.github.propwise.internal.goal.probe.verdict;

import java.util.Locale;
import java.util.stream.Stream;

/**
 * A reason for a ruling. They are declared from the strongest to the weakest, so the last that applies decides, and
 * findings are shown in this order.
 */
public enum Rule {
    DECLARED_LAW("it breaks a law or an example that was written down as it is checked"),
    BROKEN_CONTRACT("it breaks a contract of Java"),
    BROKEN_PROMISE("it breaks what its Javadoc promises"),
    CLIENT_INPUT("any client can send this input"),
    INEXACT_DECIMAL("it gives no rounding mode, and the result has to be rounded"),
    ACCIDENTAL_CRASH("it fails by accident, on input that nothing rules out"),
    ENDLESS_LOOP("it does not end on a small input"),
    PAIR_LOSES_DATA("the pair loses ordinary data"),
    UNSET_BY_CONSTRUCTOR("a public constructor leaves a field null, and nothing can set it"),
    WRONG_EXCEPTION("its Javadoc promises another exception for such input"),
    THROUGH_ENTRY_POINT("the crash repeats through an entry point of the application"),

    NARROW_CORNER("though the code copes with the inputs around it"),
    OTHER_EXCEPTION("it throws another exception than its contract names"),
    TAKEN_FOR_GRANTED("nothing promises this law, but callers rely on it"),
    ABSENT_PART("some values lack a part, which it uses without a check"),
    ACCEPTED_BY_CONSTRUCTOR("which the constructor accepts"),
    PAIR_MAY_BE_LOSSY("nothing says that this pair keeps all data"),
    CORNER_OF_A_GUESS("nothing promises this law, but it holds nearly everywhere"),
    UNUSUAL_INPUT("which it may not be meant for"),
    ODD_STUB_ANSWER("which a real one may do too"),
    FAILED_CAST("a cast fails on some texts or dates"),
    STATED_CONDITION("the Javadoc may rule this input out"),
    UNKNOWN_CONSTRAINT("a constraint that PropWise does not understand may rule this input out"),
    NO_KNOWN_CALLER("no entry point of the application was seen to pass it this input"),
    NOT_PUBLIC("it is no public API, and its callers may never pass this"),

    HELPER_PRECONDITION("only the module itself calls it, and no entry point was seen to pass it such input"),
    CALLERS_RULE_OUT("each entry point that leads to it reaches this line, and none crashes there"),
    CALLERS_CATCH("each call of it in the module catches this exception"),
    NO_PAIR("it fails on ordinary data, and nothing says that the two are a pair"),
    NEEDS_PARTICULAR_INPUT("it fails on most inputs or whatever their values, so it must expect particular ones"),
    NOT_VALIDATED("its class has a check for such a text, which the caller skipped"),
    OUTSIDE_DOMAIN("which it is not meant for"),
    WRONG_GUESS("it fails on ordinary inputs, and nothing promises it"),
    REFUSED("a call refuses the value on purpose"),
    WRONG_CLASS("it is given an object of another class than it expects"),
    ENDLESS_SOURCE("a stub gives the same answer for ever, or there are many files to read"),
    UNKNOWN_KEY("it was asked for something that was never added"),
    EXPECTED_BY_TESTS("a call that the project's tests make fails in the same way"),
    NOT_SET_UP("an object was not set up for this call"),
    LOSS_BY_DESIGN("the Javadoc or the format allows for a loss, or only case, precision or an alias is lost"),
    ROUNDING("the two numbers differ only in their scale, their class or their last digits"),
    DOCUMENTED_NULL("it gives null, by which its Javadoc lets it refuse the input");

    /** The gravest first. */
    public enum Ruling {
        BUG,
        QUESTION,
        DISMISSED
    }

    private final String why;

    Rule(String why) {
        this.why = why;
    }

    /** The place of the rule with that id in the order, and 0 for any other text. */
    public static int rank(String id) {
        return Stream.of(values())
                .filter(it -> it.id().equals(id))
                .mapToInt(Rule::ordinal)
                .sum();
    }

    /** What the report and the manual call it. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Ruling ruling() {
        return compareTo(NARROW_CORNER) < 0
                ? Ruling.BUG
                : compareTo(HELPER_PRECONDITION) < 0 ? Ruling.QUESTION : Ruling.DISMISSED;
    }

    /** Whether it shows the law itself to be wrong, and not only one input. */
    public boolean refutes() {
        return this == NO_PAIR || this == WRONG_GUESS;
    }

    String why() {
        return why;
    }

    public Verdict verdict() {
        return new Verdict(this, why);
    }
}
