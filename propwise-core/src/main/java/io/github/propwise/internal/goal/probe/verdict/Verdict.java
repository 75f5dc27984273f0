package io.github.propwise.internal.goal.probe.verdict;

import io.github.propwise.internal.goal.probe.verdict.Facts.NullSource;
import io.github.propwise.internal.goal.probe.verdict.Part.Sort;
import io.github.propwise.internal.worker.runtime.Accident;
import io.github.propwise.internal.worker.runtime.Mismatch;
import io.github.propwise.internal.worker.search.Oddity;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The ruling on one failure. It depends on no other, so it is the same in a whole run, a shard and a pull request.
 *
 * @param why the reason as the end of a sentence about the break
 */
public record Verdict(Rule rule, String why) {
    /** The weakest of three answers: how strong the oracle is, whether the input is in the domain, and how common it is. */
    public static Verdict of(Facts facts) {
        if (facts.oracle() == Oracle.DECLARED) {
            return Rule.DECLARED_LAW.verdict();
        }
        Stream<Rule> excuses = (facts.oracle().isCrash() ? ofCrash(facts) : ofResult(facts))
                .entrySet().stream().filter(Map.Entry::getValue).map(Map.Entry::getKey);
        Stream<Verdict> answers =
                Stream.concat(Stream.of(Strength.of(facts)), excuses).map(Rule::verdict);
        Verdict own = Stream.concat(answers, Domain.objections(facts))
                .max(Comparator.comparing(Verdict::rule))
                .orElseThrow();
        Rule callers = callers(facts, own.rule);
        return callers.ruling().compareTo(own.rule.ruling()) > 0 ? callers.verdict() : own;
    }

    /** A crash needs something that shows its input to be fair, and must not be what the method does on any input. */
    private static Map<Rule, Boolean> ofCrash(Facts it) {
        boolean endless = it.oracle() == Oracle.ENDLESS;
        // One way to make the object is at fault here, however often it is drawn.
        boolean illMade = (it.nullSource() == NullSource.FORGOTTEN_FIELD || it.needs(Role.ACCEPTED)) && !it.neverHeld();
        boolean certain = illMade || it.accident() == Accident.ROUNDING;
        boolean vouched = certain || it.needs(Role.VOUCHED);
        boolean fair = it.oracle() == Oracle.ARITHMETIC
                || it.needs(Role.SOLE)
                || it.needs(part -> !part.is(Sort.CHOICE) && Role.of(it, part) != Role.LEAD);
        boolean onItsData = it.needsOnly(Part::isArgument) && it.accident() != Accident.NULL_DEREFERENCE;
        boolean loose = it.has(Fact.LOOSE_POSITION) && it.oracle() == Oracle.INDEX && !vouched;
        boolean usual = it.neverHeld()
                || (it.mostlyFails() && !onItsData)
                || (loose && (it.isCommon() || it.needs(Oddity.EMPTY)));
        boolean plainText = it.needsOnly(Part::isData) && !it.needs(Oddity.PUNCTUATION);
        return Map.of(
                Rule.NEEDS_PARTICULAR_INPUT,
                (usual || !fair) && !certain && (endless || !it.has(Fact.MOMENT)),
                Rule.NOT_VALIDATED,
                it.has(Fact.VALIDATOR) && plainText && (it.isCommon() || it.needs(Oddity.EMPTY)),
                Rule.NARROW_CORNER,
                loose,
                Rule.STATED_CONDITION,
                it.has(Fact.PRECONDITION) && !vouched && !endless,
                Rule.UNKNOWN_CONSTRAINT,
                it.has(Fact.UNKNOWN_CONSTRAINT),
                Rule.ENDLESS_SOURCE,
                it.has(Fact.ENDLESS_SOURCE),
                Rule.EXPECTED_BY_TESTS,
                it.has(Fact.TESTS_FAIL_TOO),
                Rule.CALLERS_CATCH,
                it.has(Fact.CAUGHT));
    }

    private static Map<Rule, Boolean> ofResult(Facts it) {
        boolean misread = it.has(Fact.WRITER)
                && !it.has(Fact.THREW)
                && 2 * it.frequency().failed() < it.frequency().drawn();
        boolean meant = it.has(Fact.PROMISED) || it.has(Fact.CODEC) || it.has(Fact.SURE) || misread;
        // A wrong guess about state already fails on a new object, while long sequences often reach a real corner.
        boolean wrong =
                it.has(Fact.TENTATIVE) || (it.isCommon() && !(it.has(Fact.MUTATES) && it.has(Fact.SEVERAL_CALLS)));
        boolean exact = it.oracle() == Oracle.CONTRACT && it.has(Fact.PROMISED);
        return Map.of(
                Rule.NO_PAIR,
                it.oracle() == Oracle.PAIR && !meant && it.failsOnOrdinaryData(),
                Rule.WRONG_GUESS,
                it.oracle() == Oracle.GUESS && wrong,
                Rule.UNKNOWN_CONSTRAINT,
                it.has(Fact.UNKNOWN_CONSTRAINT),
                Rule.REFUSED,
                it.has(Fact.UNSUPPORTED),
                Rule.DOCUMENTED_NULL,
                it.has(Fact.DOCUMENTED_NULL),
                Rule.ROUNDING,
                it.mismatch() == Mismatch.PRECISION && !exact,
                Rule.NOT_SET_UP,
                it.nullSource() == NullSource.UNSET);
    }

    /** Code that only the module itself calls gets the next weaker ruling. Any crash in a library's helper is its caller's. */
    private static Rule callers(Facts it, Rule own) {
        boolean crash = it.oracle().isCrash();
        boolean odd = it.needs(Oddity.EMPTY, Oddity.HUGE, Oddity.NOT_FINITE)
                || it.needs(part -> part.is(Sort.NULL))
                || (crash && it.mostlyFails());
        Rule weaker = odd || own.ruling() != Rule.Ruling.BUG ? Rule.HELPER_PRECONDITION : Rule.NOT_PUBLIC;
        return switch (it.callers()) {
            case ANYONE -> own;
            case APPLICATION -> crash ? Rule.NO_KNOWN_CALLER : own;
            case MODULE -> weaker;
            case PACKAGE -> crash ? Rule.HELPER_PRECONDITION : weaker;
        };
    }
}
