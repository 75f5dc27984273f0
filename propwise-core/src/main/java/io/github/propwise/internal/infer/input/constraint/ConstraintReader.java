package io.github.propwise.internal.infer.input.constraint;

import io.github.propwise.internal.infer.law.Input;
import io.github.propwise.internal.infer.law.Operation;
import io.github.propwise.internal.infer.law.Types;
import io.github.propwise.internal.read.example.Examples;
import io.github.propwise.internal.read.javadoc.Contract;
import io.github.propwise.internal.read.javadoc.ParameterContract;
import io.github.propwise.internal.read.program.JavaType;
import io.github.propwise.internal.read.program.MethodInfo;
import io.github.propwise.internal.read.program.Program;
import io.github.propwise.internal.read.program.TypeInfo;
import io.github.propwise.internal.read.program.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Works out what each parameter asks of its values. */
public final class ConstraintReader {
    /** Sizes and loop counts above this would spend the time on allocation and loops. */
    private static final int MAX_COUNT = 70;

    /** A count that the code or its contract limits to at most this is meant to work all the way up. */
    private static final int MAX_LIMITED_COUNT = 10_000;

    private static final Pattern POSITION = Pattern.compile("index|idx|offset|off|pos|position");

    private final Program program;
    private final Examples examples;
    private final CodeLiterals codeLiterals;
    private final NumberFlows flows;
    private final BeanValidation validation;
    private final Map<List<Object>, InputConstraints> byParameter = new HashMap<>();
    private final Map<MethodInfo, Contract> contracts = new HashMap<>();

    public ConstraintReader(Program program, Examples examples) {
        this.program = program;
        this.examples = examples;
        this.flows = new NumberFlows(program);
        this.validation = new BeanValidation(program);
        this.codeLiterals = new CodeLiterals(program);
    }

    public InputConstraints of(List<Input.Use> all, Input.Range range) {
        return byParameter.computeIfAbsent(List.of(List.copyOf(all), range), key -> read(all, range));
    }

    private InputConstraints read(List<Input.Use> all, Input.Range range) {
        boolean unguarded = range == Input.Range.UNGUARDED;
        InputConstraints constraints = InputConstraints.any(unguarded ? Input.Range.OUTSIZED : range);
        for (Input.Use use : all) {
            if (use.parameter() != Input.Use.RECEIVER) {
                constraints = add(constraints, use.method(), use.parameter(), unguarded);
            }
        }
        return constraints;
    }

    /** For one parameter of a method that the class may inherit. */
    public InputConstraints of(Operation operation, int index, Input.Range range) {
        MethodInfo method = operation.method();
        return byParameter.computeIfAbsent(
                List.of(operation.subject(), method, index, range),
                key -> read(List.of(new Input.Use(method, index)), range)
                        .withAlphabets(alphabets(operation.subject(), method, index)));
    }

    /** For what a stub's method gives to these methods, which may parse a text. */
    public InputConstraints ofAnswer(MethodInfo stubbed, JavaType result, List<MethodInfo> callers) {
        List<Object> parsable = callers.stream()
                .filter(it -> result.isText())
                .<Object>flatMap(it -> codeLiterals.of(it).parsable().stream())
                .distinct()
                .toList();
        return new InputConstraints(
                        "",
                        "",
                        Input.Range.FINITE,
                        Domain.ALL,
                        false,
                        validation.ofResult(stubbed, result),
                        false,
                        List.of(),
                        parsable,
                        List.of())
                .named(stubbed.name());
    }

    private List<String> alphabets(@Nullable TypeInfo type, MethodInfo method, int index) {
        return type == null
                ? List.of()
                : new Alphabets(program).of(type, method.parameters().get(index), method.name());
    }

    private InputConstraints add(InputConstraints before, MethodInfo method, int index, boolean unguarded) {
        MethodInfo.Parameter parameter = method.parameters().get(index);
        Contract contract =
                unguarded ? Contract.NONE : contracts.computeIfAbsent(method, it -> Contract.of(program, it));
        ParameterContract documented = contract.parameter(parameter.name());
        List<Constraint> stated = validation.ofParameter(method, index);
        Domain domain = before.domain().within(Domain.of(stated, parameter.type()));
        if (parameter.type().isNumber()) {
            domain = domain.atLeast(documented.min()).atMost(documented.max());
        } else if (documented.forbidsEmpty()) {
            domain = domain.atLeast(1);
        }
        MethodNode code = program.code(method);
        boolean position = false;
        boolean aligned = code != null
                && Type.getArgumentCount(code.desc) == method.parameters().size();
        if (parameter.type().isIntegral() && unguarded) {
            boolean size = aligned && has(flows.of(method).sizes(), index);
            domain = size ? domain.atLeast(-MAX_COUNT).atMost(Math.max(domain.min(), 0) + MAX_COUNT) : domain;
        } else if (parameter.type().isIntegral()) {
            domain = code != null && aligned ? Guards.narrow(code, index, domain) : domain;
            NumberUses.Uses uses = aligned ? flows.of(method) : NumberUses.Uses.NONE;
            String noun = Words.last(parameter.name());
            boolean tolerated = has(uses.tolerated(), index) || (documented.mentionsNegative() && domain.min() < 0);
            // A number that the method checks against two constants is validated, and so is not treated as a position.
            boolean fenced = domain.min() >= 0 && domain.max() < MAX_COUNT;
            position = !tolerated
                    && !fenced
                    && (has(uses.positions(), index)
                            || (code == null && POSITION.matcher(noun).matches()));
            if (has(uses.sizes(), index) || position) {
                boolean limited = !position && domain.max() <= MAX_LIMITED_COUNT;
                // A constructor that checks a number answers for its lower limit too.
                boolean checked = aligned && method.isConstructor() && Guards.checks(program, method, index);
                domain = domain.atLeast(tolerated ? -MAX_COUNT : checked ? -1 : 0);
                domain = limited ? domain : domain.atMost(Math.max(domain.min(), 0) + MAX_COUNT);
            }
            domain = has(uses.divisors(), index) && !tolerated ? domain.atLeast(1) : domain;
        }
        String owner = method.isConstructor() ? Types.variableName(JavaType.declared(method.owner())) : method.name();
        return new InputConstraints(
                before.name().isEmpty() ? parameter.name() + "For" + Types.capitalized(owner) : before.name(),
                before.hint().isEmpty()
                        ? method.owner().substring(method.owner().lastIndexOf('.') + 1) + " " + parameter.name()
                        : before.hint(),
                before.range(),
                domain,
                before.position() || position,
                Stream.concat(before.stated().stream(), stated.stream())
                        .distinct()
                        .toList(),
                false,
                Stream.concat(before.literals().stream(), codeLiterals.of(method).literals().stream())
                        .distinct()
                        .toList(),
                Stream.of(before.examples(), examples.arguments(method, index), samples(parameter, method, stated))
                        .flatMap(List::stream)
                        .distinct()
                        .toList(),
                alphabets(program.type(method.owner()), method, index));
    }

    /** Texts that the patterns and parsers of the method, or of the parameter's validators, accept. */
    private List<Object> samples(MethodInfo.Parameter parameter, MethodInfo method, List<Constraint> stated) {
        if (!parameter.type().isText()) {
            return List.of();
        }
        return Stream.concat(
                        Constraint.among(stated, Constraint.Validated.class).map(Constraint.Validated::isValid),
                        Stream.of(method))
                .map(codeLiterals::of)
                .flatMap(code -> Stream.<Object>concat(
                        code.patterns().stream().flatMap(regex -> RegexSamples.of(regex).stream()),
                        code.parsable().stream()))
                .toList();
    }

    private static boolean has(long set, int index) {
        return (set >> index & 1) != 0;
    }
}
