package io.github.propwise.internal.input;

import com.palantir.javapoet.CodeBlock;
import io.github.propwise.internal.law.Check;
import io.github.propwise.internal.law.Command;
import io.github.propwise.internal.law.Input;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.law.Step;
import io.github.propwise.internal.program.MethodInfo;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** How a law gets its inputs, or why it cannot. */
public sealed interface Plan {
    Law law();

    /**
     * A law that can run.
     *
     * @param commands the draw for each of the check's commands, by name
     * @param builders a method of each class outside the JDK that building an input uses
     */
    record Ready(Law law, Check check, Draw draw, Map<String, Draw> commands, List<MethodInfo> builders)
            implements Plan {
        public Draw draw(Command command) {
            return Objects.requireNonNull(commands.get(command.name()));
        }
    }

    record Unbuildable(Law law, String reason) implements Plan {}

    /**
     * Drawn variables, and steps that derive related inputs from them, such as an offset inside an array. Together they
     * declare every input. The steps count as the start of {@code given}.
     *
     * @param loosePositions whether some position can lie outside what it points into, which is the caller's fault
     */
    record Draw(List<Gen.Variable> variables, List<Step> setup, boolean loosePositions) {
        /** Whether null stands in for an input that nothing reads. */
        public boolean isNull(Input input) {
            return setup.contains(nullFor(input));
        }

        static Step nullFor(Input input) {
            return new Step.Let(input.type(), input.name(), CodeBlock.of("null"));
        }
    }
}
