package io.github.propwise.internal.input;

import io.github.propwise.internal.purity.PurityVerdict;
import io.github.propwise.model.Effect;
import org.jspecify.annotations.Nullable;

/** Decides what may be run on arbitrary input. */
public final class Safety {
    private Safety() {}

    /** Why a method with this verdict must not run, as the end of a sentence; null when it may. */
    public static @Nullable String objection(PurityVerdict verdict, boolean runUnknown) {
        for (Effect effect : verdict.effects()) {
            if (effect.kind() != Effect.Kind.MUTATES_RECEIVER && effect.kind() != Effect.Kind.MUTATES_ARGUMENT) {
                return "is impure: " + effect.detail();
            }
        }
        if (runUnknown) {
            return null;
        }
        if (!verdict.isContained()) {
            return "has unknown purity; runUnknown runs it";
        }
        return verdict.assumed() ? "is pure only through assumePure; runUnknown runs it" : null;
    }
}
