package io.github.propwise.internal.law;

import java.util.Set;

/**
 * A kind of law. The rule that infers it declares it, with the traits by which later stages treat it.
 *
 * @param id what reports, baselines and dismissals call it, such as {@code round-trip}
 */
public record LawKind(String id, Set<Trait> traits) {
    public enum Trait {
        /** Its check only makes a call, and breaks when that fails by accident. */
        CRASH_ONLY,
        /** Its first method is the way out, and its second the way back. */
        ROUND_TRIP,
        /** A clause of a contract that relates several values, so the search favours equal and close ones. */
        CONTRACT,
        /** It orders values, which may be meant to be of a narrower type than the declared one. */
        ORDERING,
        /** It is about methods that change their receiver. */
        STATEFUL
    }

    public static LawKind of(String id, Trait... traits) {
        return new LawKind(id, Set.of(traits));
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

    public boolean isOrdering() {
        return traits.contains(Trait.ORDERING);
    }

    public boolean isStateful() {
        return traits.contains(Trait.STATEFUL);
    }

    @Override
    public String toString() {
        return id;
    }
}
