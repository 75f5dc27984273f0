package io.github.propwise.internal.law;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes steps as Java statements. A test, a probe and a reproducer differ only in how they reject and assert. */
public abstract class StepWriter {
    private static final Pattern SIMPLE = Pattern.compile("[\\w.$]+(?:\\([^()]*\\))?");

    private static final Pattern COMPARISON =
            Pattern.compile("(\\w+(?:\\.\\w+\\(\\))?) ([=!]=) (\\w+(?:\\.\\w+\\(\\))?)");

    /** The statement that ends the try unless the condition holds. */
    protected abstract CodeBlock assume(CodeBlock condition);

    protected abstract CodeBlock same(Step.Same step);

    protected abstract CodeBlock holds(Step.Holds step);

    public final CodeBlock write(List<Step> steps) {
        CodeBlock.Builder code = CodeBlock.builder();
        for (Step step : steps) {
            if (step instanceof Step.Let let) {
                code.add("$T $L = $L;\n", let.type().typeName(), let.name(), let.value());
            } else if (step instanceof Step.Run run) {
                code.add("$L;\n", run.call());
            } else if (step instanceof Step.Assume assume) {
                code.add(assume(assume.condition()));
            } else if (step instanceof Step.Same same) {
                code.add(same(same));
            } else if (step instanceof Step.Holds holds) {
                code.add(holds(holds));
            } else if (step instanceof Step.When when) {
                code.beginControlFlow("if ($L)", when.condition())
                        .add(write(when.steps()))
                        .endControlFlow();
            }
        }
        return code.build();
    }

    /** The steps inside a {@code try}, with their variables declared before it. */
    public final CodeBlock guarded(List<Step> steps, List<TypeName> exceptions, CodeBlock handler) {
        if (exceptions.isEmpty() || steps.isEmpty()) {
            return write(steps);
        }
        CodeBlock.Builder code = CodeBlock.builder();
        List<Step> inside = new ArrayList<>();
        for (Step step : steps) {
            if (step instanceof Step.Let let) {
                code.add("$T $L;\n", let.type().typeName(), let.name());
                inside.add(new Step.Run(CodeBlock.of("$L = $L", let.name(), let.value())));
            } else {
                inside.add(step);
            }
        }
        CodeBlock caught =
                exceptions.stream().map(type -> CodeBlock.of("$T", type)).collect(CodeBlock.joining(" | "));
        return code.beginControlFlow("try")
                .add(write(inside))
                .nextControlFlow("catch ($L rejected)", caught)
                .add(handler)
                .endControlFlow()
                .build();
    }

    /** The opposite of a condition, without needless brackets. */
    public static CodeBlock not(CodeBlock condition) {
        String text = condition.toString();
        Matcher comparison = COMPARISON.matcher(text);
        if (comparison.matches()) {
            return CodeBlock.of(
                    "$L", comparison.replaceFirst(comparison.group(2).equals("==") ? "$1 != $3" : "$1 == $3"));
        }
        if (text.matches("!\\w+")) {
            return CodeBlock.of("$L", text.substring(1));
        }
        return CodeBlock.of(SIMPLE.matcher(text).matches() ? "!$L" : "!($L)", condition);
    }

    public static CodeBlock leaveUnless(CodeBlock condition, String jump) {
        return CodeBlock.builder()
                .beginControlFlow("if ($L)", not(condition))
                .add("$L;\n", jump)
                .endControlFlow()
                .build();
    }
}
