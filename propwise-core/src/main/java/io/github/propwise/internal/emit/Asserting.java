package io.github.propwise.internal.emit;

import com.palantir.javapoet.CodeBlock;
import io.github.propwise.internal.law.Condition;
import io.github.propwise.internal.law.Literal;
import io.github.propwise.internal.law.Step;
import io.github.propwise.internal.law.StepWriter;
import io.github.propwise.internal.program.JavaType;
import java.util.function.Function;

/** Writes a law's steps for a test. */
final class Asserting extends StepWriter {
    private final Function<Condition, CodeBlock> assumption;
    private final boolean explained;

    /** Assertions are {@code explained} by their claims where there are several. One alone has the test's name. */
    Asserting(Function<Condition, CodeBlock> assumption, boolean explained) {
        this.assumption = assumption;
        this.explained = explained;
    }

    @Override
    protected CodeBlock assume(Condition condition) {
        return assumption.apply(condition);
    }

    @Override
    protected CodeBlock same(Step.Same step) {
        String name = step.type() instanceof JavaType.Array ? "assertArrayEquals" : "assertEquals";
        return explained
                ? Assertion.call(name, step.expected(), step.actual(), Literal.of(step.claim()))
                : Assertion.call(name, step.expected(), step.actual());
    }

    @Override
    protected CodeBlock holds(Step.Holds step) {
        String message = Literal.of(step.claim()).toString();
        for (int i = 0; i < step.shown().size(); i++) {
            String label = (i == 0 ? ", but " : ", ") + step.shown().get(i) + " = \" + "
                    + step.shown().get(i);
            message = (i == 0 ? message.substring(0, message.length() - 1) : message + " + \"") + label;
        }
        return step.condition() instanceof Condition.Not not
                ? Assertion.call("assertFalse", not.negated().code(), CodeBlock.of("$L", message))
                : Assertion.call("assertTrue", step.condition().code(), CodeBlock.of("$L", message));
    }
}
