package io.github.propwise.internal.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import io.github.propwise.internal.input.Gen;
import io.github.propwise.internal.law.Literal;
import io.github.propwise.internal.program.JavaType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The methods of one test class that give generators. Equal generators share one. */
final class Providers {
    private final Backend backend;
    private final Set<String> taken;
    private final Map<String, String> nameByCode = new HashMap<>();
    private final IdentityHashMap<Gen, String> nameByGen = new IdentityHashMap<>();
    private final List<MethodSpec> methods = new ArrayList<>();

    Providers(Backend backend, Set<String> taken) {
        this.backend = backend;
        this.taken = new HashSet<>(taken);
    }

    List<MethodSpec> methods() {
        return methods;
    }

    /** The name of the method for a generator; {@code otherwise} is the name to prefer when it has none. */
    String name(Gen gen, String otherwise) {
        Gen plain = gen instanceof Gen.OneOf oneOf
                        && oneOf.choices().size() == 1
                        && same(oneOf.choices().get(0).gen(), gen)
                ? oneOf.choices().get(0).gen()
                : gen;
        String known = nameByGen.get(plain);
        if (known != null) {
            return known;
        }
        String preferred = plain instanceof Gen.Named named ? named.name() : otherwise;
        CodeBlock code = expression(plain instanceof Gen.Named named ? named.gen() : plain);
        TypeName type = plain.type().boxed().typeName();
        String name = nameByCode.computeIfAbsent(type + " " + code, key -> {
            String free = preferred;
            for (int n = 2; !taken.add(free); n++) {
                free = preferred + (Character.isDigit(preferred.charAt(preferred.length() - 1)) ? "Variant" : "") + n;
            }
            methods.add(
                    backend.provider(free, type).addCode("return $L;\n", code).build());
            return free;
        });
        nameByGen.put(plain, name);
        return name;
    }

    private static boolean same(Gen one, Gen other) {
        return one.type().boxed().equals(other.type().boxed());
    }

    private CodeBlock expression(Gen gen) {
        if (gen instanceof Gen.Named) {
            return CodeBlock.of("$L()", name(gen, ""));
        }
        if (gen instanceof Gen.Literals literals) {
            return backend.oneValueOf(
                    CodeBlock.of(""),
                    literals.values().stream().map(Literal::of).toList());
        }
        if (gen instanceof Gen.Constants constants) {
            return backend.oneValueOf(witness(gen.type(), constants.values().get(0)), constants.values());
        }
        if (gen instanceof Gen.Integral whole) {
            return backend.integral(whole);
        }
        if (gen instanceof Gen.Floating real) {
            return backend.floating(real);
        }
        if (gen instanceof Gen.Text text) {
            CodeBlock pieces = text.piece().type().equals(JavaType.STRING)
                    ? expression(text.piece())
                    : Lines.chained(expression(text.piece()), CodeBlock.of(".map($T::toString)", Object.class));
            return Lines.chained(
                    backend.list(pieces, text.min(), text.max()),
                    CodeBlock.of(".map(pieces -> $T.join($L, pieces))", String.class, Literal.of(text.separator())));
        }
        if (gen instanceof Gen.Sequence items) {
            CodeBlock element = expression(items.element());
            return items.type() instanceof JavaType.Array
                    ? backend.array(element, items.type().typeName(), items.min(), items.max())
                    : backend.list(element, items.min(), items.max());
        }
        CodeBlock code = gen instanceof Gen.OneOf oneOf ? oneOf(oneOf) : built((Gen.Built) gen);
        return refuses(gen) ? backend.retrying(code) : code;
    }

    /** A choice is retried as a whole, since one of its ways, such as a parser, may refuse all that it is given. */
    private static boolean refuses(Gen gen) {
        return gen instanceof Gen.OneOf oneOf
                ? oneOf.choices().stream().anyMatch(it -> it.gen() instanceof Gen.Built && refuses(it.gen()))
                : gen instanceof Gen.Built built && built.refusal() != Gen.Refusal.NEVER;
    }

    private CodeBlock oneOf(Gen.OneOf oneOf) {
        List<CodeBlock> choices = new ArrayList<>();
        for (Gen.Choice choice : oneOf.choices()) {
            CodeBlock code = choice.gen() instanceof Gen.Built built ? built(built) : expression(choice.gen());
            choices.add(
                    same(choice.gen(), oneOf)
                            ? code
                            : Lines.chained(
                                    code,
                                    CodeBlock.of(
                                            ".<$T>map(it -> it)", oneOf.type().typeName())));
        }
        return choices.size() == 1
                ? choices.get(0)
                : backend.weighted(
                        oneOf.choices().stream().map(Gen.Choice::weight).toList(), choices);
    }

    private CodeBlock built(Gen.Built built) {
        boolean packed = built.parts().size() > backend.maxParts();
        List<CodeBlock> values = new ArrayList<>();
        for (Gen.Variable part : built.parts()) {
            JavaType type = part.gen().type();
            CodeBlock value = packed ? CodeBlock.of("drawn.get($L)", values.size()) : CodeBlock.of("$L", part.name());
            boolean cast = packed || (built.overloaded() && type instanceof JavaType.Primitive);
            values.add(cast ? CodeBlock.of(packed ? "(($T) $L)" : "($T) $L", type.typeName(), value) : value);
        }
        String names = built.parts().stream().map(Gen.Variable::name).collect(Collectors.joining(", "));
        CodeBlock body = body(built, values);
        CodeBlock lambda =
                CodeBlock.of("$L -> $L", packed ? "drawn" : values.size() == 1 ? names : "(" + names + ")", body);
        List<CodeBlock> parts =
                built.parts().stream().map(part -> expression(part.gen())).toList();
        return backend.combine(
                witness(built.type(), body),
                packed ? List.of(CodeBlock.of("tuples($L)", Lines.filled(parts))) : parts,
                lambda);
    }

    private static CodeBlock body(Gen.Built built, List<CodeBlock> values) {
        if (built.setters().isEmpty() && built.refusal() != Gen.Refusal.CHECKED) {
            return built.expression().apply(values);
        }
        CodeBlock statements = built.setters().isEmpty()
                ? CodeBlock.of("return $L;\n", built.expression().apply(values))
                : CodeBlock.of("$Lreturn built;\n", built.statements("built", values));
        CodeBlock.Builder block = CodeBlock.builder().add("{\n$>");
        if (built.refusal() == Gen.Refusal.CHECKED) {
            block.beginControlFlow("try")
                    .add(statements)
                    .nextControlFlow("catch ($T refused)", Exception.class)
                    .add("throw new $T(refused);\n", IllegalArgumentException.class)
                    .endControlFlow();
        } else {
            block.add(statements);
        }
        return block.add("$<}").build();
    }

    /** The explicit type argument, unless the expression plainly has the type. */
    private static CodeBlock witness(JavaType type, CodeBlock expression) {
        TypeName name = type.boxed().typeName();
        String text = expression.toString();
        boolean plain = type instanceof JavaType.Primitive
                || type.equals(JavaType.STRING)
                || (name instanceof ClassName && (text.startsWith("new " + name + "(") || text.startsWith(name + ".")));
        return plain ? CodeBlock.of("") : CodeBlock.of("<$T>", name);
    }
}
