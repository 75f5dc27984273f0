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
        word = shape.firstWord("factory");
        if (word == null || !Shape.isText(text) || !shape.method().isStatic() || !shape.isSubstantial()) {
            return null;
        }
        boolean namesResult = !Shape.isWire(shape.result())
                && shape.method().name().equalsIgnoreCase(word + Shape.show(shape.result()));
        return shape.returnsOwnType() || namesResult ? "builds a " + Shape.show(shape.result()) + " from text" : null;
    }
}
