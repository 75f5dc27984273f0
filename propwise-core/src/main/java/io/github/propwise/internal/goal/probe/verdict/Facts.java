package io.github.propwise.internal.goal.probe.verdict;

import io.github.propwise.internal.worker.probe.Failure;
import io.github.propwise.internal.worker.runtime.Accident;
import io.github.propwise.internal.worker.runtime.Mismatch;
import io.github.propwise.internal.worker.search.Oddity;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a {@link Verdict} knows of a failure, as plain data that can be stored. None of it is text for display. */
public record Facts(
        Oracle oracle,
        @Nullable Accident accident,
        NullSource nullSource,
        Mismatch mismatch,
        Callers callers,
        Set<Fact> known,
        List<Part> parts,
        Failure.Frequency frequency) {
    private static final int MANY_DRAWS = 100;
    private static final int ONE_IN_FOR_A_CORNER = 25;

    /** Where a null that was dereferenced came from. */
    public enum NullSource {
        /** No null was dereferenced, or the code itself made it. */
        NONE,
        /** From outside the module's code. */
        GIVEN,
        /** From a static variable, or from a field of an input. */
        UNSET,
        /** From an array, or a field of any other object. */
        STORED,
        LOOKED_UP,
        FINAL_FIELD,
        /** One public constructor leaves the field null, and nothing can set it. */
        FORGOTTEN_FIELD
    }

    /** Who can call the method. */
    public enum Callers {
        ANYONE,
        /** The module is an application, and the method is public but none of its entry points. */
        APPLICATION,
        /** It is public, and its class is not exported. */
        MODULE,
        /** It is not public. */
        PACKAGE
    }

    boolean has(Fact fact) {
        return known.contains(fact);
    }

    long count(Predicate<Part> filter) {
        return parts.stream().filter(filter).count();
    }

    boolean needs(Predicate<Part> filter) {
        return count(filter) > 0;
    }

    boolean needsOnly(Predicate<Part> filter) {
        return needs(filter) && !needs(filter.negate());
    }

    boolean needs(Role role) {
        return needs(part -> Role.of(this, part) == role);
    }

    boolean needs(Oddity... oddities) {
        return needs(part -> Stream.of(oddities).anyMatch(part::needs));
    }

    boolean neverHeld() {
        return frequency.passed() == 0;
    }

    /** Whether more than three in four of the valid inputs that were drawn at random fail this way. */
    boolean mostlyFails() {
        return 4 * frequency.failed() > 3 * frequency.drawn();
    }

    /** Whether over a tenth of the everyday inputs fail, or over a quarter for a conjecture, which has passed a few. */
    boolean isCommon() {
        int oneIn = has(Fact.CONJECTURE) ? 4 : 10;
        boolean plain = has(Fact.CONJECTURE) && !needs(Oddity.values()) && frequency.everydayFailed() > 0;
        return oneIn * frequency.everydayFailed() > frequency.everydayDrawn()
                || (plain && ONE_IN_FOR_A_CORNER * frequency.failed() > frequency.drawn())
                || (frequency.everydayDrawn() < oneIn && mostlyFails());
    }

    /** Among a few constants a single odd one is a large share, so most of those must fail, as must odd values. */
    boolean failsOnOrdinaryData() {
        return mostlyFails() || (isCommon() && !needs(Oddity.values()) && !needsOnly(it -> it.is(Part.Sort.CHOICE)));
    }

    /** Whether only the guided search, and none of many inputs that were drawn at random, failed this way. */
    boolean isRare() {
        return frequency.failed() == 0 && frequency.drawn() >= MANY_DRAWS;
    }
}
