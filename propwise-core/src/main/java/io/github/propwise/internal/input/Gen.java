package io.github.propwise.internal.input;

import com.palantir.javapoet.CodeBlock;
import io.github.propwise.internal.law.Expr;
import io.github.propwise.internal.program.JavaType;
import java.util.List;
import java.util.function.Function;

/** A source of values. Earlier choices, shorter lists and numbers nearer to zero are the simpler ones. */
public sealed interface Gen {
    JavaType type();

    /** One of some strings or boxes. */
    record Literals(JavaType type, List<Object> values) implements Gen {}

    /** One of some expressions, such as enum constants and static fields. */
    record Constants(JavaType type, List<CodeBlock> values) implements Gen {}

    /** A byte, short, char, int or long between the bounds, both included. */
    record Integral(JavaType.Primitive type, long min, long max) implements Gen {
        public Object box(long value) {
            return type == JavaType.Primitive.CHAR ? (Object) (char) value : Numbers.box(type, value);
        }
    }

    /** A float or double between the bounds. */
    record Floating(JavaType.Primitive type, double min, double max) implements Gen {
        public Object box(double value) {
            return Numbers.box(type, value);
        }
    }

    /** Between {@code min} and {@code max} pieces, each written as a string, joined by the separator. */
    record Text(Gen piece, int min, int max, String separator) implements Gen {
        @Override
        public JavaType type() {
            return JavaType.STRING;
        }
    }

    /** An array or a mutable {@code java.util.List}, as {@code type} says. */
    record Sequence(JavaType type, Gen element, int min, int max) implements Gen {}

    /** One of several generators whose values are all of the type. */
    record OneOf(JavaType type, List<Choice> choices) implements Gen {}

    record Choice(int weight, Gen gen) {}

    /**
     * The value of an expression over drawn parts: a constructor, a factory, a builder chain, a conversion.
     *
     * @param expression takes one expression for each part that no setter takes, and uses each of them once
     * @param setters the methods to call on the value with the last parts, one each
     * @param overloaded whether the expressions must be of exactly the types of their parts
     */
    record Built(
            JavaType type,
            List<Variable> parts,
            Function<List<CodeBlock>, CodeBlock> expression,
            List<String> setters,
            boolean overloaded,
            Refusal refusal)
            implements Gen {

        /** Statements that declare a variable with the value, given an expression for each part. */
        public CodeBlock statements(String name, List<CodeBlock> values) {
            int own = values.size() - setters.size();
            CodeBlock.Builder code = CodeBlock.builder()
                    .add("$T $L = $L;\n", type.typeName(), name, expression.apply(values.subList(0, own)));
            for (int i = 0; i < setters.size(); i++) {
                code.add("$L.$L($L);\n", name, setters.get(i), values.get(own + i));
            }
            return code.build();
        }
    }

    /** How an expression can refuse its parts, which rejects the draw. */
    enum Refusal {
        NEVER,
        UNCHECKED,
        CHECKED
    }

    /** A generator that a test class declares once, under this name if it is free. */
    record Named(String name, Gen gen) implements Gen {
        @Override
        public JavaType type() {
            return gen.type();
        }
    }

    record Variable(String name, Gen gen) {}

    static Gen oneOf(JavaType type, List<Choice> choices) {
        boolean single =
                choices.size() == 1 && choices.get(0).gen().type().boxed().equals(type.boxed());
        return single ? choices.get(0).gen() : new OneOf(type, choices);
    }

    /** Applies a template that cannot fail to one value. */
    static Gen mapped(JavaType type, String template, Gen part) {
        return new Built(
                type,
                List.of(new Variable("value", part)),
                parts -> Expr.fill(template, parts),
                List.of(),
                false,
                Refusal.NEVER);
    }
}
