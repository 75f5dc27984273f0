package io.github.propwise.internal.goal.probe.verdict;

import io.github.propwise.internal.goal.probe.verdict.Facts.NullSource;
import io.github.propwise.internal.goal.probe.verdict.Part.Mark;
import io.github.propwise.internal.goal.probe.verdict.Part.Sort;
import io.github.propwise.internal.worker.runtime.Accident;
import io.github.propwise.internal.worker.runtime.Mismatch;

/** How strongly the way in which a law failed points to a fault, whatever the input. */
final class Strength {
    private Strength() {}

    static Rule of(Facts it) {
        if (it.oracle().isCrash()) {
            return accident(it);
        } else if (it.oracle() == Oracle.PAIR) {
            return pair(it);
        }
        boolean contract = it.oracle() == Oracle.CONTRACT;
        if (!it.has(Fact.PROMISED)) {
            boolean refused = it.has(Fact.THREW)
                    && (it.accident() == null
                            || it.accident() == Accident.WRONG_CLASS
                            || it.mismatch() == Mismatch.MISSING);
            return refused ? Rule.REFUSED : contract ? Rule.TAKEN_FOR_GRANTED : Rule.CORNER_OF_A_GUESS;
        } else if (contract && it.nullSource() == NullSource.GIVEN && it.neverHeld()) {
            // The contract itself passes null, as that of equals does.
            return Rule.BROKEN_CONTRACT;
        } else if (it.has(Fact.THREW) && (!it.has(Fact.MUTATES) || it.accident() == Accident.WRONG_CLASS)) {
            return it.has(Fact.EXPECTS_EXCEPTION) ? Rule.OTHER_EXCEPTION : Rule.REFUSED;
        }
        return contract ? Rule.BROKEN_CONTRACT : Rule.BROKEN_PROMISE;
    }

    private static Rule accident(Facts it) {
        Rule plain = it.needs(part -> part.is(Mark.FROM_CLIENT)) ? Rule.CLIENT_INPUT : Rule.ACCIDENTAL_CRASH;
        boolean onData = it.needs(Part::isData)
                && it.needsOnly(part -> part.isArgument() && (part.isData() || part.is(Sort.CHOICE)));
        if (it.accident() == null) {
            return Rule.ENDLESS_LOOP;
        }
        return switch (it.accident()) {
            case ROUNDING -> Rule.INEXACT_DECIMAL;
            case DIVISION -> (it.has(Fact.DIVIDES) || it.has(Fact.CONSTRUCTOR)) && !onData ? Rule.REFUSED : plain;
            case WRONG_CLASS -> onData ? Rule.FAILED_CAST : Rule.WRONG_CLASS;
            // A documented exception for malformed input is taken to be about the first text.
            case WRONG_EXCEPTION ->
                onData && !it.needs(part -> part.isData() && !part.is(Mark.FIRST))
                        ? Rule.WRONG_EXCEPTION
                        : Rule.REFUSED;
            case NULL_DEREFERENCE -> it.needs(part -> part.is(Sort.NULL)) ? plain : nullDereference(it, plain);
            default -> plain;
        };
    }

    private static Rule nullDereference(Facts it, Rule plain) {
        boolean missing =
                it.nullSource() == NullSource.LOOKED_UP || it.needs(part -> part.is(Sort.SIZE) || part.is(Sort.CALLS));
        return switch (it.nullSource()) {
            case FORGOTTEN_FIELD -> Rule.UNSET_BY_CONSTRUCTOR;
            case FINAL_FIELD -> it.needs(part -> part.is(Sort.TEXT)) ? Rule.ABSENT_PART : Rule.NOT_SET_UP;
            case GIVEN, UNSET -> Rule.NOT_SET_UP;
            // A null in an object that the method itself built from its arguments is no matter of set-up.
            case STORED -> it.needsOnly(Part::isArgument) ? plain : Rule.NOT_SET_UP;
            // A stub finds nothing only where its framework or its declaration says that it can.
            case NONE, LOOKED_UP ->
                missing && !it.needs(Part::isEmptyAnswer) && !it.isRare() ? Rule.UNKNOWN_KEY : plain;
        };
    }

    private static Rule pair(Facts it) {
        boolean meant = it.has(Fact.PROMISED)
                || it.has(it.neverHeld() ? Fact.SURE : Fact.CODEC)
                || (it.has(Fact.WRITER) && !it.failsOnOrdinaryData());
        boolean refuses = it.mismatch() == Mismatch.EMPTY && it.isCommon();
        Rule loss = meant && !refuses ? Rule.PAIR_LOSES_DATA : Rule.PAIR_MAY_BE_LOSSY;
        return it.has(Fact.LOSSY) || it.mismatch() == Mismatch.LETTER_CASE ? Rule.LOSS_BY_DESIGN : loss;
    }
}
