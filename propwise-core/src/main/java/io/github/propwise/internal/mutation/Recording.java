package io.github.propwise.internal.mutation;

import com.palantir.javapoet.CodeBlock;
import io.github.propwise.internal.input.Plan;
import io.github.propwise.internal.law.Check;
import io.github.propwise.internal.law.Expr;
import io.github.propwise.internal.law.Operation;
import io.github.propwise.internal.law.Step;
import io.github.propwise.internal.mutation.worker.Observed;
import io.github.propwise.internal.program.JavaType;
import java.util.List;
import java.util.Map;

/**
 * A call whose results may be written down as they are today.
 *
 * @param plan that of the method's no-crash law, whose inputs it takes
 */
public record Recording(Plan.Ready plan, Operation operation, List<View> views) {
    /** The plan whose check makes the call, and tells the worker what each view shows. */
    Plan.Ready observing() {
        Check check = plan.check();
        List<Expr> inputs = check.inputs().stream()
                .map(it -> new Expr(it.type(), CodeBlock.of("$L", it.name())))
                .toList();
        CodeBlock call = operation.call(inputs).code();
        CodeBlock result = CodeBlock.of("result$$");
        List<Step> looks = views.stream()
                .<Step>map(view -> new Step.Run(CodeBlock.of(
                        "try { $1T.add($2L); } catch (Exception thrown$$) { $1T.skip(); }",
                        Observed.class,
                        view.of()
                                .apply(
                                        view.slot() == View.RESULT
                                                ? result
                                                : inputs.get(view.slot()).code()))))
                .toList();
        Step given = new Step.Run(
                operation.result() == JavaType.Primitive.VOID ? call : CodeBlock.of("var $L = $L", result, call));
        return new Plan.Ready(
                plan.law(),
                new Check(check.inputs(), List.of(given), looks, List.of(), check.calls()),
                plan.draw(),
                Map.of(),
                plan.builders());
    }
}
