package io.github.propwise.internal.infer.law;

import java.util.EnumSet;
import java.util.Set;

/**
 * A kind of law. The rule that infers it declares it, with the traits by which later stages treat it.
 *
 * @param id what reports, baselines and dismissals call it, such as {@code round-trip}
 * @param clause tells apart the statements that share an id; empty where nothing needs to
 * @param premises the kinds from which this one follows, on the same methods
 */
public record LawKind(String id, Set<Trait> traits, String clause, Set<LawKind> premises) {
    public enum Trait {
        /** Its check only makes a call, and breaks when that fails by accident. */
        CRASH_ONLY,
        /** Its first method encodes a value, and its second decodes it. */
        ROUND_TRIP,
        /** A clause of a contract that relates several values, so the search favours equal and close ones. */
        CONTRACT,
        /** It is about methods that change their receiver. */
        STATEFUL,
        /** Correct code often breaks it on rare inputs, so a break only drops the conjecture. */
        TENTATIVE,
        /** It checks exactly what was written down, so a break is a bug whatever the evidence. */
        WRITTEN_CLAIM,
        /**
         * It must hold on every valid input, so a break on everyday inputs does not refute it. It is not listed when no
         * input is valid.
         */
        SURE_ON_VALID_INPUTS
    }

    public static LawKind of(String id, Trait... traits) {
        return new LawKind(id, Set.of(traits), "", Set.of());
    }

    public LawKind with(Trait trait) {
        Set<Trait> more = EnumSet.of(trait);
        more.addAll(traits);
        return new LawKind(id, Set.copyOf(more), clause, premises);
    }

    /** This kind, made {@link Trait#TENTATIVE} unless a break on a rare input is worth reporting. */
    public LawKind tentativeUnless(boolean cornersMatter) {
        return cornersMatter ? this : with(Trait.TENTATIVE);
    }

    public LawKind clause(String name, LawKind... followsFrom) {
        return new LawKind(id, traits, name, Set.of(followsFrom));
    }

    public boolean statesTheSameAs(LawKind other) {
        return id.equals(other.id) && clause.equals(other.clause);
    }

    public boolean isTentative() {
        return traits.contains(Trait.TENTATIVE);
    }

    public boolean isSureOnValidInputs() {
        return traits.contains(Trait.SURE_ON_VALID_INPUTS);
    }

    public boolean isWrittenClaim() {
        return traits.contains(Trait.WRITTEN_CLAIM);
    }

    public boolean isCrashOnly() {
        return traits.contains(Trait.CRASH_ONLY);
    }

    public boolean isRoundTrip() {
        return traits.contains(Trait.ROUND_TRIP);
    }

    public boolean isContract() {
        return traits.contains(Trait.CONTRACT);
    }

    public boolean isStateful() {
        return traits.contains(Trait.STATEFUL);
    }

    @Override
    public String toString() {
        return id;
    }
}
