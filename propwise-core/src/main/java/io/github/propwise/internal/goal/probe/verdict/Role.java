package io.github.propwise.internal.goal.probe.verdict;

import io.github.propwise.internal.goal.probe.verdict.Part.Mark;
import io.github.propwise.internal.goal.probe.verdict.Part.Place;
import io.github.propwise.internal.goal.probe.verdict.Part.Sort;
import io.github.propwise.internal.worker.runtime.Accident;
import io.github.propwise.internal.worker.search.Oddity;
import io.github.propwise.internal.worker.search.Suspect.Response;
import java.util.function.Predicate;

/** What evidence shows a part to be to the code that failed. The table of {@link Domain} says what that means. */
enum Role {
    /** An entry point, the Javadoc, the tests or the code's own check shows that the method is meant to take it. */
    VOUCHED,
    /** It only leads the code to where another part makes it fail. */
    LEAD,
    UNTESTED,
    ANSWER,
    /** The code copes with the values around it. */
    CORNER,
    /** A negative number that a constructor takes, while a high one does no harm. */
    ACCEPTED,
    IN_RANGE,
    /** A number that is passed as it is. */
    OPERAND,
    /** A text after the first, in a method that takes only texts and numbers. */
    SIDE_TEXT,
    /** A text inside an object or beside one, which is mostly a key or a setting. */
    NAME,
    /** The one argument that the failure needs. */
    SOLE,
    STATE,
    OPTION,
    FOREIGN,
    /** Its sort alone decides. */
    NONE;

    static Role of(Facts facts, Part part) {
        boolean crash = facts.oracle().isCrash();
        if (part.is(Mark.FROM_CLIENT) || part.is(Mark.DOCUMENTED)) {
            return part.is(Sort.NULL) && facts.accident() != Accident.NULL_DEREFERENCE ? LEAD : VOUCHED;
        } else if (crash && part.isOrdinary() && facts.needs(part.isAnswer() ? Part::isEmptyAnswer : Part::isAnswer)) {
            return LEAD;
        } else if (part.isAnswer()) {
            return crash && facts.needs(it -> it.isOrdinary() && it.takesLowerAndHigher()) && part.isOrdinary()
                    ? CORNER
                    : ANSWER;
        } else if (facts.oracle() == Oracle.INDEX && (part.is(Sort.WHOLE_NUMBER) || part.isContainer())) {
            Role ofAll = inBadIndex(facts);
            return ofAll == NONE ? inCrash(facts, part) : ofAll;
        } else if (crash) {
            return part.is(Mark.LIKE_TESTS) ? VOUCHED : inCrash(facts, part);
        }
        return facts.oracle() == Oracle.PAIR ? inPair(facts, part) : NONE;
    }

    private static Role inCrash(Facts facts, Part part) {
        boolean ordinary = part.isOrdinary();
        boolean sole = facts.needsOnly(it -> it.isArgument() && (it.equals(part) || it.is(Sort.CHOICE)));
        // A number in an object for which much lower and much higher ones pass is a set of option bits.
        boolean bits = ordinary && !part.isArgument() && part.takesLowerAndHigher() && facts.needs(Part::isData);
        boolean operand = part.is(Mark.PLAIN_CALL) || (facts.oracle() == Oracle.ENDLESS && part.isArgument());
        return switch (part.sort()) {
            case WHOLE_NUMBER, FRACTION, DECIMAL -> bits ? LEAD : part.isArgument() ? OPERAND : NONE;
            case TEXT ->
                part.is(Mark.UNLIKE_TESTS) && !ordinary
                        ? UNTESTED
                        : !operand ? NAME : part.is(Mark.FIRST) ? NONE : SIDE_TEXT;
            case SIZE, BYTES -> {
                if (ordinary && facts.needs(it -> it.is(Sort.TEXT) && it.is(Mark.NESTED))) {
                    yield part.isArgument() ? LEAD : UNTESTED;
                }
                boolean empty = !ordinary && part.is(Sort.SIZE) && !facts.has(Fact.CONSTRUCTOR);
                yield !sole ? NONE : empty ? SOLE : ordinary && facts.isRare() ? CORNER : NONE;
            }
            case CALLS -> facts.has(Fact.DIFFERENT_CALLS) && part.place() == Place.RECEIVER ? STATE : NONE;
            case CHOICE -> part.is(Mark.OPTION) ? OPTION : sole ? SOLE : NONE;
            default -> NONE;
        };
    }

    /**
     * The role of all numbers and sizes together. A broken precondition fails for a whole range of them, and a fault where
     * the code copes with the numbers on one side or both.
     */
    private static Role inBadIndex(Facts facts) {
        boolean overrun = facts.accident() == Accident.INDEX_OUT_OF_BOUNDS;
        boolean loose = facts.has(Fact.LOOSE_POSITION);
        long extents = facts.count(it -> it.isNumber() || it.is(Sort.SIZE) || (it.isContainer() && it.isArgument()));
        Predicate<Part> only = it -> extents == 1 && it.isNumber() && it.isArgument();
        Predicate<Part> gap =
                it -> it.isOrdinary() && it.low().copes() && it.high().copes() && !it.takesLowerAndHigher();
        boolean overflow = facts.needs(it -> it.isArgument() && it.needs(Oddity.HUGE) && it.takesLowerAndHigher())
                && !facts.needs(it -> it.isContainer() || (it.isNumber() && it.low() != Response.PASSES));
        if ((overrun && overflow) || (!loose && facts.needs(only.and(gap)))) {
            return VOUCHED;
        } else if (facts.needsOnly(it -> it.place() == Place.RECEIVER && it.isNumber())) {
            return overrun
                            && facts.needs(
                                    it -> it.needs(Oddity.NEGATIVE) && it.high().copes())
                    ? ACCEPTED
                    : NONE;
        } else if ((overrun && facts.needs(only.and(it -> it.low() == Response.PASSES)))
                || (facts.isRare() && facts.count(it -> it.isNumber() && it.takesLowerAndHigher()) > 1)) {
            return CORNER;
        }
        return !loose && facts.needs(it -> it.is(Sort.WHOLE_NUMBER)) && !facts.needs(Part::isNumber) ? IN_RANGE : NONE;
    }

    private static Role inPair(Facts facts, Part part) {
        boolean text = facts.has(Fact.PROMISED) || facts.has(Fact.WRITER);
        boolean option = part.place() == Place.POSITION_IN_RANGE || (part.is(Mark.OPTION) && !part.is(Sort.CHOICE));
        boolean foreign = (part.is(Mark.OPTION) && facts.has(Fact.TWO_OBJECTS))
                || (part.needs(Oddity.NEGATIVE) && !text)
                || (facts.has(Fact.CHARSET) && (part.needs(Oddity.NOT_ASCII) || part.needs(Oddity.INVISIBLE)))
                || (option && (facts.isCommon() || !(text || facts.has(Fact.CODEC))));
        return foreign ? FOREIGN : option ? OPTION : NONE;
    }
}
