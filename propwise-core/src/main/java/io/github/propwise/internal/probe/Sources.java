package io.github.propwise.internal.probe;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import io.github.propwise.internal.input.Gen;
import io.github.propwise.internal.law.Literal;
import io.github.propwise.internal.probe.worker.Drawn;
import io.github.propwise.internal.program.JavaType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Writes drawn values as Java expressions. A value that takes statements adds them to the code. */
final class Sources {
    private static final Pattern TEMPORARY = Pattern.compile("(?<![\\w.\"])(?:map|configured)\\d+\\b");
    /** A value, with the generator that made it in the end. */
    private record Value(Gen gen, Drawn drawn) {
        static Value of(Gen gen, Drawn drawn) {
            if (drawn.literal() == null && gen instanceof Gen.Named named) {
                return of(named.gen(), drawn);
            }
            return drawn.literal() == null && gen instanceof Gen.OneOf oneOf
                    ? of(
                            oneOf.choices().get(drawn.choice()).gen(),
                            drawn.parts().get(0))
                    : new Value(gen, drawn);
        }

        List<Value> parts() {
            return IntStream.range(0, drawn.parts().size())
                    .mapToObj(i -> of(
                            gen instanceof Gen.Sequence items
                                    ? items.element()
                                    : ((Gen.Built) gen).parts().get(i).gen(),
                            drawn.parts().get(i)))
                    .toList();
        }
    }

    private final CodeBlock.Builder code;
    private final Map<String, String> temporaries = new LinkedHashMap<>();

    Sources(CodeBlock.Builder code) {
        this.code = code;
    }

    CodeBlock of(Gen gen, Drawn drawn) {
        return of(Value.of(gen, drawn));
    }

    /** An expression on its own, for a reader: each temporary in it gives way to what it holds. */
    String shown(CodeBlock expression) {
        return TEMPORARY
                .matcher(expression.toString())
                .replaceAll(found -> Matcher.quoteReplacement(temporaries.getOrDefault(found.group(), found.group())));
    }

    private CodeBlock of(Value value) {
        Object literal = value.drawn().literal();
        if (literal != null) {
            return Literal.of(literal);
        }
        if (value.gen() instanceof Gen.Constants constants) {
            return constants.values().get(value.drawn().choice());
        }
        if (value.gen() instanceof Gen.Sequence items) {
            return sequence(items, value.parts());
        }
        return value.gen().type().erasure().matches("java\\.util\\.\\w*Map")
                        && ((Gen.Built) value.gen())
                                .parts().stream().anyMatch(it -> it.name().equals("entries"))
                ? map(value.gen().type(), value.parts().get(0))
                : built((Gen.Built) value.gen(), value.parts());
    }

    private CodeBlock sequence(Gen.Sequence items, List<Value> parts) {
        boolean array = items.type() instanceof JavaType.Array;
        CodeBlock values = parts.stream()
                .map(part ->
                        array && part.drawn().literal() instanceof Byte number ? CodeBlock.of("$L", number) : of(part))
                .collect(CodeBlock.joining(", "));
        if (array) {
            return CodeBlock.of("new $T {$L}", items.type().typeName(), values);
        }
        TypeName element = items.element().type().boxed().typeName();
        if (parts.isEmpty()) {
            return CodeBlock.of("new $T<$T>()", ArrayList.class, element);
        }
        boolean evident = items.element().type().equals(JavaType.STRING)
                || items.element().type().unboxed() instanceof JavaType.Primitive;
        return CodeBlock.of(
                "new $T<>($T.$LasList($L))",
                ArrayList.class,
                Arrays.class,
                evident ? "" : CodeBlock.of("<$T>", element),
                values);
    }

    /** A generator collects a map from a stream, and a person would put its entries. */
    private CodeBlock map(JavaType type, Value entries) {
        List<List<CodeBlock>> pairs = entries.gen() instanceof Gen.Sequence
                ? entries.parts().stream()
                        .map(entry -> entry.parts().stream().map(this::of).toList())
                        .toList()
                : List.of();
        String name = temporary(
                "map",
                pairs.stream().map(pair -> CodeBlock.join(pair, "=")).collect(CodeBlock.joining(", ", "{", "}")));
        code.add(
                "$T $L = new $T<>();\n",
                type.typeName(),
                name,
                type.is("java.util.SortedMap") ? TreeMap.class : LinkedHashMap.class);
        pairs.forEach(pair -> code.add("$L.put($L);\n", name, CodeBlock.join(pair, ", ")));
        return CodeBlock.of("$L", name);
    }

    private String temporary(String kind, CodeBlock description) {
        String name = kind + (temporaries.size() + 1);
        temporaries.put(name, shown(description));
        return name;
    }

    private CodeBlock built(Gen.Built built, List<Value> values) {
        List<CodeBlock> parts = new ArrayList<>();
        for (Gen.Variable part : built.parts()) {
            JavaType type = part.gen().type();
            CodeBlock value = of(values.get(parts.size()));
            boolean cast = built.overloaded()
                    && type instanceof JavaType.Declared
                    && !type.equals(JavaType.STRING)
                    && !value.toString().startsWith("new " + type.typeName() + "(");
            parts.add(
                    cast
                            ? CodeBlock.of(
                                    value.toString().startsWith("-") ? "($T) ($L)" : "($T) $L", type.typeName(), value)
                            : value);
        }
        if (built.setters().isEmpty()) {
            return built.expression().apply(parts);
        }
        int own = parts.size() - built.setters().size();
        CodeBlock.Builder description = built.expression().apply(parts.subList(0, own)).toBuilder();
        for (int i = own; i < parts.size(); i++) {
            description.add(".$L($L)", built.setters().get(i - own), parts.get(i));
        }
        String name = temporary("configured", description.build());
        code.add(built.statements(name, parts));
        return CodeBlock.of("$L", name);
    }
}
