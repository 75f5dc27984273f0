package io.github.propwise.internal.law.infer;

import io.github.propwise.internal.example.Examples;
import io.github.propwise.internal.law.Grounding;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.law.Operation;
import io.github.propwise.internal.law.Types;
import io.github.propwise.internal.law.bytecode.Formulas;
import io.github.propwise.internal.law.example.ExampleLaws;
import io.github.propwise.internal.law.rule.MethodUnderTest;
import io.github.propwise.internal.law.rule.RoundTrip;
import io.github.propwise.internal.law.rule.Rules;
import io.github.propwise.internal.law.state.StateLaws;
import io.github.propwise.internal.pattern.InversePair;
import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.Program;
import io.github.propwise.internal.program.TypeInfo;
import io.github.propwise.internal.program.Words;
import io.github.propwise.internal.purity.Purities;
import io.github.propwise.internal.source.Body;
import io.github.propwise.model.Purity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Infers the laws of a class. */
public final class Laws {
    private final Program program;
    private final Purities purities;
    private final Examples examples;
    private final Map<TypeInfo, List<InversePair>> pairs;

    public Laws(Program program, Purities purities, List<InversePair> pairs, Examples examples) {
        this.program = program;
        this.purities = purities;
        this.examples = examples;
        this.pairs = pairs.stream().collect(Collectors.groupingBy(InversePair::subject));
    }

    /** The laws whose subject is the type. Their names differ, so that each can be a test method. */
    public List<Law> of(TypeInfo type) {
        if (!program.isAccessible(type, type.packageName())) {
            return List.of();
        }
        List<Law> laws = new ArrayList<>();
        for (InversePair pair : pairs.getOrDefault(type, List.of())) {
            Law law = isUsable(pair.forward()) && isUsable(pair.backward()) ? RoundTrip.of(program, pair) : null;
            if (law != null) {
                laws.add(law);
            }
        }
        Formulas formulas = new Formulas(program);
        JavaType.Declared self = new Grounding(program).of(type);
        for (MethodInfo method : type.methods()) {
            if (hasLaws(type, method) && isUsable(method)) {
                MethodUnderTest target = new MethodUnderTest(
                        program, Operation.of(program, type, self, method, Map.of()), formulas, this::isUsable);
                Rules.ALL.forEach(rule -> rule.infer(target, laws::add));
            }
        }
        List<Law> all = new ExampleLaws(program, purities, examples).apply(type, laws);
        all.addAll(new StateLaws(program, purities).of(type));
        all.removeIf(law -> Suppressions.cover(program, law));
        return named(all);
    }

    private static boolean hasLaws(TypeInfo type, MethodInfo method) {
        return method.declaration() != null
                && method.body() != Body.NONE
                && !Words.of(method.name()).isEmpty()
                && !(method.isConstructor() && (type.isAbstract() || type.kind() == TypeInfo.Kind.ENUM));
    }

    private boolean isUsable(MethodInfo method) {
        return purities.of(method).purity() != Purity.IMPURE;
    }

    private boolean isUsable(InversePair.Member member) {
        MethodInfo method = member.method();
        boolean exact =
                !method.isStatic() && !method.isConstructor() && !member.type().isAbstract();
        return (exact ? purities.of(method, member.type()) : purities.of(method)).purity() != Purity.IMPURE;
    }

    /** Laws of overloads take the parameter types into their names. */
    private static List<Law> named(List<Law> laws) {
        Map<String, Long> counts = laws.stream().collect(Collectors.groupingBy(Law::name, Collectors.counting()));
        Set<String> taken = new HashSet<>();
        List<Law> named = new ArrayList<>();
        for (Law law : laws) {
            String base = law.name();
            if (counts.getOrDefault(base, 0L) > 1
                    && !law.methods().get(0).parameters().isEmpty()) {
                base += law.methods().get(0).parameterTypes().stream()
                        .map(Types::word)
                        .collect(Collectors.joining("", "For", ""));
            }
            String name = base;
            for (int n = 2; !taken.add(name); n++) {
                name = base + n;
            }
            named.add(new Law(
                    law.kind(),
                    law.subject(),
                    law.methods(),
                    name,
                    law.statement(),
                    law.evidence(),
                    law.reason(),
                    law.check()));
        }
        return named;
    }
}
