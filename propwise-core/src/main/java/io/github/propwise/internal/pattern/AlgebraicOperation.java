package io.github.propwise.internal.pattern;

import io.github.propwise.internal.program.JavaType;
import org.jspecify.annotations.Nullable;

/** An operation that stays within one type. */
final class AlgebraicOperation implements PatternRule {

    @Override
    public String name() {
        return "algebraic operation";
    }

    @Override
    public @Nullable String match(Shape shape) {
        if (!shape.returnsValue() || shape.result().is("java.lang.Object")) {
            return null;
        }
        String binary = shape.word("binary");
        String type = Shape.show(shape.result());
        if (binary != null && operands(shape) >= 2) {
            return "'" + binary + "' in its name, and it combines " + type + " values into one";
        }
        String unary = shape.firstWord("unary");
        return unary != null && operands(shape) == 1 ? "'" + unary + "' in its name, " + type + " to " + type : null;
    }

    /** How many values of the result's type go in, or 0 when anything else goes in too. */
    private static int operands(Shape shape) {
        int count = !shape.method().isStatic() && shape.returnsOwnType() ? 1 : 0;
        for (JavaType type : shape.method().parameterTypes()) {
            if (Shape.same(type, shape.result())) {
                count++;
            } else if (shape.method().isVarargs()
                    && type instanceof JavaType.Array array
                    && Shape.same(array.component(), shape.result())) {
                count += 2;
            } else {
                return 0;
            }
        }
        return count;
    }
}
