package io.github.propwise.internal.pattern;

import io.github.propwise.internal.program.JavaType;
import org.jspecify.annotations.Nullable;

/** Withers, copies, rewrites of a value, and mappings from one type of record to another. */
final class DataTransformation implements PatternRule {

    @Override
    public String name() {
        return "data transformation";
    }

    @Override
    public @Nullable String match(Shape shape) {
        if (shape.result() instanceof JavaType.Primitive || shape.words().isEmpty()) {
            return null;
        }
        boolean onItself = !shape.method().isStatic() && shape.returnsOwnType();
        String first = shape.words().get(0);
        if (onItself && shape.arity() > 0 && (first.equals("with") || first.equals("without"))) {
            return "a wither: gives a changed " + Shape.show(shape.result());
        }
        String word = shape.word("rewrite");
        if (word == null) {
            word = shape.firstWord("copy");
        }
        if (word != null) {
            if (shape.arity() > 0 && keepsType(shape.parameter(0), shape.result())) {
                return shape.named(word, shape.parameter(0));
            }
            if (onItself) {
                return shape.named(word, shape.receiver());
            }
        }
        return shape.arity() == 1 ? mapping(shape, shape.parameter(0)) : null;
    }

    private static boolean keepsType(JavaType from, JavaType to) {
        return (Shape.same(from, to) && !to.is("java.lang.Object")) || (Shape.isText(from) && Shape.isText(to));
    }

    private static @Nullable String mapping(Shape shape, JavaType from) {
        boolean combines = !shape.method().isStatic() && shape.returnsOwnType() && Shape.same(from, shape.result());
        if (combines || !isData(shape, from) || !isData(shape, shape.result())) {
            return null;
        }
        String word = shape.firstWord("mapping");
        if (word != null && !Shape.same(from, shape.result())) {
            return shape.named(word, from);
        }
        return shape.isSubstantial() && shape.isRecord(from) && shape.isRecord(shape.result())
                ? "maps the record " + Shape.show(from) + " to " + Shape.show(shape.result())
                : null;
    }

    /** A concrete class outside the JDK; an interface more often stands for behaviour than for data. */
    private static boolean isData(Shape shape, JavaType type) {
        if (!(type instanceof JavaType.Declared declared) || declared.name().startsWith("java.")) {
            return false;
        }
        var info = shape.program().type(declared.name());
        return info != null && (!info.isAbstract() || !info.permitted().isEmpty());
    }
}
