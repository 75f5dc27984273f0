package io.github.propwise.internal.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import io.github.propwise.internal.input.Gen;
import io.github.propwise.internal.input.Plan;
import io.github.propwise.internal.input.code.Construction;
import io.github.propwise.internal.law.CallSequence;
import io.github.propwise.internal.law.Check;
import io.github.propwise.internal.law.Command;
import io.github.propwise.internal.law.Condition;
import io.github.propwise.internal.law.Expr;
import io.github.propwise.internal.law.Literal;
import io.github.propwise.internal.law.Step;
import io.github.propwise.internal.law.StepWriter;
import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes the test methods for laws. */
final class PropertyWriter {
    static final ClassName ASSERTIONS = ClassName.get("org.junit.jupiter.api", "Assertions");

    private final Program program;
    private final Backend backend;
    private final Providers providers;

    PropertyWriter(Program program, Backend backend, Providers providers) {
        this.program = program;
        this.backend = backend;
        this.providers = providers;
    }

    /** The property, and after it any fixed example. */
    List<MethodSpec> write(Property property) {
        Plan.Ready plan = property.plan();
        Check check = plan.check();
        List<Backend.Parameter> parameters = new ArrayList<>();
        plan.draw().variables().forEach(variable -> parameters.add(parameter(variable)));
        StepWriter steps = new Steps(backend::assume);
        List<TypeName> rejections =
                catchable(property.rejections(), plan.law().subject().packageName());
        CodeBlock.Builder body = CodeBlock.builder().add(steps.write(plan.draw().setup()));
        boolean onlyCalls = rejections.isEmpty()
                && check.then().isEmpty()
                && check.given().size() == 1
                && check.given().get(0) instanceof Step.Run;
        if (onlyCalls) {
            body.add(
                    "$T.assertDoesNotThrow(() -> $L);\n",
                    ASSERTIONS,
                    ((Step.Run) check.given().get(0)).call());
        } else {
            body.add(steps.guarded(check.given(), rejections, backend.reject())).add(steps.write(check.then()));
        }
        if (!check.commands().isEmpty()) {
            parameters.add(parameter(new Gen.Variable("calls", calls(plan))));
            body.add(sequence(plan));
        }
        boolean rejects = !rejections.isEmpty()
                || Stream.concat(plan.draw().setup().stream(), check.given().stream())
                        .anyMatch(Step.Assume.class::isInstance);
        boolean allGuarded = check.commands().isEmpty()
                && check.then().stream().noneMatch(it -> it instanceof Step.Let || it instanceof Step.When);
        boolean checked = !onlyCalls
                && checked(check.calls())
                        .anyMatch(it -> !allGuarded
                                || property.rejections().stream().noneMatch(caught -> program.isSubtype(it, caught)));
        // A backslash could start a Unicode escape, which would end the comment.
        String why =
                (plan.law().statement() + ". Why: " + plan.law().reason() + ".").replaceAll("[\\\\\\p{Cntrl}]", " ");
        MethodSpec.Builder method = backend.property(
                property.name(), CodeBlock.of("// $L\n", why), parameters, body.build(), rejects, checked);
        if (check.calls().stream().anyMatch(MethodInfo::isDeprecated)
                || (!check.commands().isEmpty() && backend instanceof Jqwik)) {
            quiet(method, check.commands().isEmpty() ? "deprecation" : "unchecked");
        }
        if (property.disabled() == null) {
            return List.of(method.build());
        }
        AnnotationSpec disabled = AnnotationSpec.builder(ClassName.get(backend.annotations(), "Disabled"))
                .addMember("value", Literal.of(property.disabled()))
                .build();
        method.addAnnotation(disabled);
        if (property.counterexample() == null) {
            return List.of(method.build());
        }
        MethodSpec.Builder example = MethodSpec.methodBuilder(property.name() + "OnItsCounterexample")
                .addAnnotation(backend.example())
                .addAnnotation(disabled)
                // Building an input may call anything, reflection too.
                .addException(Exception.class)
                .addCode(property.counterexample());
        return List.of(method.build(), example.build());
    }

    private Stream<String> checked(List<MethodInfo> methods) {
        return methods.stream()
                .flatMap(it -> it.exceptions().stream())
                .filter(it -> !program.isSubtype(it, "java.lang.RuntimeException"));
    }

    private static void quiet(MethodSpec.Builder method, String warning) {
        if (method.build().annotations().stream()
                .noneMatch(it -> it.type().equals(ClassName.get(SuppressWarnings.class)))) {
            method.addAnnotation(AnnotationSpec.builder(SuppressWarnings.class)
                    .addMember("value", "$S", warning)
                    .build());
        }
    }

    private Backend.Parameter parameter(Gen.Variable variable) {
        String provider = providers.name(
                variable.gen(), variable.gen().type().is("boolean") ? "booleans" : variable.name() + "Values");
        return new Backend.Parameter(variable.gen().type().typeName(), variable.name(), provider);
    }

    /** Each call is a list of its command's name and its inputs, which reads well in a failure. */
    private static Gen calls(Plan.Ready plan) {
        JavaType call = JavaType.declared("java.util.List", JavaType.OBJECT);
        List<Gen.Choice> choices = new ArrayList<>();
        for (Command command : plan.check().commands()) {
            Construction list = (values, block) -> new Expr(
                    call,
                    CodeBlock.of(
                            "$T.<$T>asList($L)",
                            Arrays.class,
                            Object.class,
                            Stream.concat(
                                            Stream.of(Literal.of(command.name())),
                                            values.stream().map(Expr::code))
                                    .collect(CodeBlock.joining(", "))));
            int weight = new CallSequence(plan.check()).weight(command);
            choices.add(new Gen.Choice(
                    weight, new Gen.Built(call, plan.draw(command).variables(), list, Gen.Refusal.NEVER)));
        }
        return new Gen.Named(
                "calls",
                new Gen.Sequence(
                        JavaType.declared("java.util.List", call),
                        new Gen.OneOf(call, choices),
                        0,
                        CallSequence.MAX_CALLS));
    }

    private CodeBlock sequence(Plan.Ready plan) {
        StepWriter steps = new Steps(condition -> StepWriter.leaveUnless(condition, "continue"));
        CodeBlock.Builder code = CodeBlock.builder()
                .beginControlFlow("for ($T<$T> call : calls)", List.class, Object.class)
                .beginControlFlow("switch (($T) call.get(0))", String.class);
        for (Command command : plan.check().commands()) {
            code.beginControlFlow("case $L:", Literal.of(command.name()));
            int index = 1;
            for (Gen.Variable variable : plan.draw(command).variables()) {
                code.add(
                        "$1T $2L = ($1T) call.get($3L);\n",
                        variable.gen().type().typeName(),
                        variable.name(),
                        index++);
            }
            code.add(new CallSequence(plan.check())
                            .drawn(steps, command, plan.draw(command).setup()))
                    .add("break;\n")
                    .endControlFlow();
        }
        return code.add("default:\n$>throw new $T(call);\n$<", AssertionError.class)
                .endControlFlow()
                .add(steps.write(plan.check().then()))
                .endControlFlow()
                .build();
    }

    /** Exceptions that one {@code catch} can name: each visible from the package, and none a subclass of another. */
    private List<TypeName> catchable(List<String> thrown, String home) {
        Set<String> visible = new TreeSet<>();
        for (String name : thrown) {
            program.classFiles().lineage(name.replace('.', '/')).stream()
                    .map(it -> program.type(it.replace('/', '.')))
                    .filter(it -> it != null
                            && program.isAccessible(it, home)
                            && !it.name().matches("(?:sun|jdk|com\\.sun)\\..*"))
                    .findFirst()
                    .map(it -> it.name().matches("java\\.lang\\.(?:Array|String)IndexOutOfBoundsException")
                            ? "java.lang.IndexOutOfBoundsException"
                            : it.name())
                    .ifPresent(visible::add);
        }
        // Catching a failed assertion would make a property that cannot fail.
        return visible.stream()
                .filter(name -> !program.isSubtype(name, "java.lang.Error"))
                .filter(name ->
                        visible.stream().noneMatch(other -> !other.equals(name) && program.isSubtype(name, other)))
                .map(name -> JavaType.declared(name).typeName())
                .toList();
    }

    private static final class Steps extends StepWriter {
        private final Function<Condition, CodeBlock> assumption;

        Steps(Function<Condition, CodeBlock> assumption) {
            this.assumption = assumption;
        }

        @Override
        protected CodeBlock assume(Condition condition) {
            return assumption.apply(condition);
        }

        @Override
        protected CodeBlock same(Step.Same step) {
            String name = step.type() instanceof JavaType.Array ? "assertArrayEquals" : "assertEquals";
            return CodeBlock.of(
                    "$T." + name + "($L);\n",
                    ASSERTIONS,
                    Lines.filled(List.of(step.expected(), step.actual(), Literal.of(step.claim()))));
        }

        @Override
        protected CodeBlock holds(Step.Holds step) {
            String message = Literal.of(step.claim()).toString();
            for (int i = 0; i < step.shown().size(); i++) {
                String label = (i == 0 ? ", but " : ", ") + step.shown().get(i) + " = \" + "
                        + step.shown().get(i);
                message = (i == 0 ? message.substring(0, message.length() - 1) : message + " + \"") + label;
            }
            return CodeBlock.of(
                    "$T.assertTrue($L);\n",
                    ASSERTIONS,
                    Lines.filled(List.of(step.condition().code(), CodeBlock.of("$L", message))));
        }
    }
}
