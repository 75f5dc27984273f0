package io.github.propwise.internal.input.constraint;

import io.github.propwise.internal.example.Examples;
import io.github.propwise.internal.law.Docs;
import io.github.propwise.internal.law.Input;
import io.github.propwise.internal.law.Types;
import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.Program;
import io.github.propwise.internal.program.Words;
import io.github.propwise.internal.source.Body;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Works out what each parameter asks of its values. */
public final class ConstraintReader {
    /** Counts above this would spend the time on allocation and loops. */
    private static final int MAX_COUNT = 70;

    private static final int MAX_CALL_DEPTH = 5;
    private static final Pattern COUNT = Pattern.compile(
            "count|size|capacity|length|len|width|times|repeats?|precision|scale|digits|depth|dimension|rows|columns|indent|places|decimals|exponent");
    private static final Pattern POSITION = Pattern.compile("index|idx|offset|off|pos|position");

    private final Program program;
    private final Examples examples;
    private final CodeLiterals codeLiterals;
    private final Map<String, NumberUses.Uses> uses = new HashMap<>();
    private final Map<MethodInfo, Docs> docs = new HashMap<>();

    public ConstraintReader(Program program, Examples examples) {
        this.program = program;
        this.examples = examples;
        this.codeLiterals = new CodeLiterals(program);
    }

    public InputConstraints of(List<Input.Use> all, Input.Range range) {
        InputConstraints constraints = InputConstraints.any(range);
        for (Input.Use use : all) {
            if (use.parameter() != Input.Use.RECEIVER) {
                constraints = add(constraints, use.method(), use.parameter());
            }
        }
        return constraints;
    }

    private InputConstraints add(InputConstraints before, MethodInfo method, int index) {
        MethodInfo.Parameter parameter = method.parameters().get(index);
        String javadoc =
                docs.computeIfAbsent(method, it -> Docs.inherited(program, it)).parameter(parameter.name());
        Domain domain = before.domain().within(StatedLimits.of(parameter, javadoc));
        MethodNode code = program.code(method);
        boolean position = false;
        if (Types.isIntegral(parameter.type())) {
            boolean aligned = code != null
                    && Type.getArgumentCount(code.desc) == method.parameters().size();
            domain = code != null && aligned ? Guards.narrow(code, index, domain) : domain;
            NumberUses.Uses flows = aligned ? uses(method, 0) : NumberUses.Uses.NONE;
            List<String> words = Words.of(parameter.name());
            String noun = words.isEmpty() ? "" : words.get(words.size() - 1);
            boolean tolerated = has(flows.tolerated(), index) || (javadoc.contains("negative") && domain.min() < 0);
            boolean stored = method.isConstructor() || code == null || !Types.isText(method.returnType());
            position = !tolerated
                    && (has(flows.positions(), index)
                            || (code == null && POSITION.matcher(noun).matches()));
            if (has(flows.sizes(), index) || (stored && COUNT.matcher(noun).matches()) || position) {
                domain = domain.atLeast(tolerated ? -MAX_COUNT : 0).atMost(Math.max(domain.min(), 0) + MAX_COUNT);
            }
            domain = has(flows.divisors(), index) && !tolerated ? domain.atLeast(1) : domain;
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
                before.patterned()
                        || parameter.annotations().stream()
                                .anyMatch(it -> it.simpleName().equals("Pattern")),
                Stream.concat(before.literals().stream(), codeLiterals.literals(method).stream())
                        .distinct()
                        .toList(),
                Stream.of(before.examples(), examples.arguments(method, index), samples(parameter, method))
                        .flatMap(List::stream)
                        .distinct()
                        .toList());
    }

    /** Texts that match the pattern of the parameter's annotation, or the patterns in the code. */
    private List<Object> samples(MethodInfo.Parameter parameter, MethodInfo method) {
        if (!Types.isText(parameter.type())) {
            return List.of();
        }
        return Stream.concat(
                        parameter.annotations().stream()
                                .filter(it -> it.simpleName().equals("Pattern"))
                                .map(it -> it.values().getOrDefault("regexp", "")),
                        codeLiterals.patterns(method).stream())
                .<Object>flatMap(regex -> RegexSamples.of(regex).stream())
                .toList();
    }

    private static boolean has(long set, int index) {
        return (set >> index & 1) != 0;
    }

    private NumberUses.Uses uses(MethodInfo method, int depth) {
        String key = depth + method.id();
        NumberUses.Uses known = uses.get(key);
        if (known == null) {
            MethodNode code = program.code(implementation(method));
            known = code == null
                    ? NumberUses.Uses.NONE
                    : NumberUses.of(method.owner().replace('.', '/'), code, call -> {
                        MethodInfo callee = program.resolve(call.owner, call.name, call.desc);
                        if (method.equals(callee)) {
                            // A parameter that recursion carries along may well decide its depth.
                            return new NumberUses.Uses(Words.of(method.name()).contains("gcd") ? 0 : -1, 0, 0, 0);
                        }
                        return callee == null || depth == MAX_CALL_DEPTH
                                ? NumberUses.Uses.NONE
                                : uses(callee, depth + 1);
                    });
            uses.put(key, known);
        }
        return known;
    }

    /** The method, or for an abstract one the module's first that implements it. */
    private MethodInfo implementation(MethodInfo method) {
        return method.body() != Body.NONE
                ? method
                : program.subtypes(method.owner()).stream()
                        .flatMap(type -> type.methods().stream())
                        .filter(it -> it.name().equals(method.name())
                                && Objects.equals(it.descriptor(), method.descriptor())
                                && it.body() != Body.NONE)
                        .findFirst()
                        .orElse(method);
    }
}
