package io.github.propwise.internal.emit;

import com.palantir.javapoet.CodeBlock;
import io.github.propwise.internal.input.Plan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A law as it will be written.
 *
 * @param rejections the binary names of the exceptions that refuse an input
 * @param disabled why it is disabled; null when it is not
 * @param counterexample statements that show it broken
 */
record Property(
        Plan.Ready plan,
        List<String> rejections,
        @Nullable String disabled,
        @Nullable CodeBlock counterexample) {
    String name() {
        return plan.law().name();
    }

    Property disable(String why) {
        return new Property(plan, rejections, why, counterexample);
    }
}
