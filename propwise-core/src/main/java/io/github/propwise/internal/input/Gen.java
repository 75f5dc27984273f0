package io.github.propwise.internal.input;

import com.palantir.javapoet.CodeBlock;
import io.github.propwise.internal.program.JavaType;
import java.util.List;
import java.util.function.Function;

/** A source of values. Earlier choices, shorter lists and numbers nearer to zero are the simpler ones. */
public sealed interface Gen {

    JavaType type();

    /** One of some expressions: literals, enum constants, static fields. */
    record Constants(JavaType type, List<CodeBlock> values) implements Gen {}

    /** A byte, short, char, int or long between the bounds, both included. */
    record Integral(JavaType.Primitive type, long min, long max) implements Gen {}

    /** A finite float or double between the bounds. */
    record Floating(JavaType.Primitive type, double min, double max) implements Gen {}

    /** A string made of between {@code min} and {@code max} pieces, each a char or a string. */
    record Text(Gen piece, int min, int max) implements Gen {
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
     * @param expression takes one expression for each part, a name or its source, and uses each of them once
     * @param mayThrow whether it can refuse its parts by an exception, which rejects the draw
     */
    record Built(JavaType type, List<Variable> parts, Function<List<CodeBlock>, CodeBlock> expression, boolean mayThrow)
            implements Gen {}

    /** A generator that a test class declares once and shares. In a package, one name means one generator. */
    record Named(String name, Gen gen) implements Gen {
        @Override
        public JavaType type() {
            return gen.type();
        }
    }

    record Variable(String name, Gen gen) {}
}
