package io.github.propwise.internal.probe;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import io.github.propwise.internal.input.Gen;
import io.github.propwise.internal.input.Plan;
import io.github.propwise.internal.law.Check;
import io.github.propwise.internal.law.Command;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.law.Literal;
import io.github.propwise.internal.law.Step;
import io.github.propwise.internal.law.StepWriter;
import io.github.propwise.internal.probe.worker.Drawn;
import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a counterexample as Java statements that need no library, and that throw while the fault exists. */
final class Reproducer extends StepWriter {
    private static final Pattern LITERAL_OR_NAME = Pattern.compile(
            "\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+'|(?<![\\w.$])((?:[a-z_][\\w]*\\.)+)([A-Z][\\w$]*)");

    private final Program program;
    private final Plan.Ready plan;
    private final CodeBlock.Builder code = CodeBlock.builder();
    private final List<String> inputs = new ArrayList<>();
    private int temporaries;

    Reproducer(Program program, Plan.Ready plan, Drawn drawn) {
        this.program = program;
        this.plan = plan;
        Check check = plan.check();
        declare(plan.draw(), drawn).forEach(input -> inputs.add(shorten(input)));
        // Refusing the input on purpose is one way to mend a crash.
        List<TypeName> refusals = plan.law().kind().equals(Law.NO_CRASH)
                ? List.of(ClassName.get(IllegalArgumentException.class))
                : List.of();
        code.add(guarded(check.given(), refusals, CodeBlock.of("return;\n")));
        for (Drawn call : check.commands().isEmpty()
                ? List.<Drawn>of()
                : drawn.parts().get(drawn.parts().size() - 1).parts()) {
            Command command = check.commands().get(call.choice());
            code.add("{\n$>");
            inputs.add(command.name() + "("
                    + shorten(String.join(
                            ", ", declare(plan.draw(command), call.parts().get(0)))) + ")");
            code.add(write(command.given())).add(write(command.then())).add("$<}\n");
        }
        code.add(write(check.then()));
    }

    CodeBlock example() {
        return code.build();
    }

    String text() {
        return shorten(code.build().toString()).strip();
    }

    List<String> inputs() {
        return inputs;
    }

    private List<String> declare(Plan.Draw draw, Drawn drawn) {
        List<String> shown = new ArrayList<>();
        for (int i = 0; i < draw.variables().size(); i++) {
            Gen.Variable variable = draw.variables().get(i);
            CodeBlock value = source(variable.gen(), drawn.parts().get(i));
            code.add("$T $L = $L;\n", variable.gen().type().typeName(), variable.name(), value);
            shown.add(variable.name() + " = " + value);
        }
        code.add(write(draw.setup()));
        return shown;
    }

    private CodeBlock source(Gen gen, Drawn drawn) {
        if (drawn.literal() != null) {
            return Literal.of(drawn.literal());
        }
        if (gen instanceof Gen.Named named) {
            return source(named.gen(), drawn);
        }
        if (gen instanceof Gen.OneOf oneOf) {
            return source(
                    oneOf.choices().get(drawn.choice()).gen(), drawn.parts().get(0));
        }
        if (gen instanceof Gen.Constants constants) {
            return constants.values().get(drawn.choice());
        }
        return gen instanceof Gen.Sequence items ? sequence(items, drawn) : built((Gen.Built) gen, drawn);
    }

    private CodeBlock sequence(Gen.Sequence items, Drawn drawn) {
        boolean array = items.type() instanceof JavaType.Array;
        CodeBlock values = drawn.parts().stream()
                .map(part -> array && part.literal() instanceof Byte number
                        ? CodeBlock.of("$L", number)
                        : source(items.element(), part))
                .collect(CodeBlock.joining(", "));
        if (array) {
            return CodeBlock.of("new $T {$L}", items.type().typeName(), values);
        }
        TypeName element = items.element().type().boxed().typeName();
        return drawn.parts().isEmpty()
                ? CodeBlock.of("new $T<$T>()", ArrayList.class, element)
                : CodeBlock.of("new $T<>($T.<$T>asList($L))", ArrayList.class, Arrays.class, element, values);
    }

    private CodeBlock built(Gen.Built built, Drawn drawn) {
        List<CodeBlock> parts = new ArrayList<>();
        for (Gen.Variable part : built.parts()) {
            JavaType type = part.gen().type();
            CodeBlock value = source(part.gen(), drawn.parts().get(parts.size()));
            boolean cast = built.overloaded() && type instanceof JavaType.Declared && !type.equals(JavaType.STRING);
            parts.add(
                    cast
                            ? CodeBlock.of(
                                    value.toString().startsWith("-") ? "($T) ($L)" : "($T) $L", type.typeName(), value)
                            : value);
        }
        if (built.setters().isEmpty()) {
            return built.expression().apply(parts);
        }
        String name = "configured" + ++temporaries;
        code.add(built.statements(name, parts));
        return CodeBlock.of("$L", name);
    }

    /** Drops the packages that need no import there, and escapes what is not ASCII. */
    private String shorten(String source) {
        String home = plan.law().subject().packageName() + ".";
        return Literal.ascii(LITERAL_OR_NAME.matcher(source).replaceAll(found -> {
            boolean visible = home.equals(found.group(1))
                    || ("java.lang.".equals(found.group(1)) && program.type(home + found.group(2)) == null);
            return Matcher.quoteReplacement(visible ? found.group(2) : found.group());
        }));
    }

    @Override
    protected CodeBlock assume(CodeBlock condition) {
        return CodeBlock.of("if ($L) return;\n", not(condition));
    }

    @Override
    protected CodeBlock same(Step.Same step) {
        return fail(
                CodeBlock.of("!$T.deepEquals($L, $L)", Objects.class, step.expected(), step.actual()), step.claim());
    }

    @Override
    protected CodeBlock holds(Step.Holds step) {
        return fail(not(step.condition()), step.claim());
    }

    private static CodeBlock fail(CodeBlock condition, String claim) {
        return CodeBlock.of(
                "if ($L) throw new $T($L);\n", condition, AssertionError.class, Literal.of("expected: " + claim));
    }
}
