package io.github.propwise.internal.pattern;

import io.github.propwise.internal.program.JavaType;
import org.jspecify.annotations.Nullable;

/** Reads structure out of text. */
final class Parser implements PatternRule {

    @Override
    public String name() {
        return "parser";
    }

    @Override
    public @Nullable String match(Shape shape) {
        if (!shape.returnsValue() || shape.arity() == 0 || !Shape.isWire(shape.parameter(0))) {
            return null;
        }
        JavaType text = shape.parameter(0);
        String word = shape.word("parser");
        if (word != null) {
            return shape.named(word, text);
        }
        word = shape.word("factory");
        boolean builds = shape.returnsOwnType()
                || (!Shape.isWire(shape.result()) && shape.method().name().endsWith(capitalizedResult(shape)));
        return word != null && builds && Shape.isText(text) && shape.method().isStatic() && shape.isSubstantial()
                ? "builds a " + Shape.show(shape.result()) + " from text"
                : null;
    }

    private static String capitalizedResult(Shape shape) {
        String name = Shape.show(shape.result());
        return name.isEmpty() ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }
}
