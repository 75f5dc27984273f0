package io.github.propwise.internal.pattern;

import io.github.propwise.internal.program.JavaType;
import org.jspecify.annotations.Nullable;

/** Accepts or rejects a value. */
final class Validation implements PatternRule {

    @Override
    public String name() {
        return "validation";
    }

    @Override
    public @Nullable String match(Shape shape) {
        // In addAndCheck, the check is a side line.
        String word = shape.words().contains("and") ? shape.firstWord("validation") : shape.word("validation");
        if (word != null && shape.arity() > 0) {
            JavaType checked = shape.parameter(0);
            if (Shape.isBoolean(checked)) {
                // The caller has already done the checking.
                return null;
            }
            boolean judges = Shape.isBoolean(shape.result())
                    || !shape.returnsValue()
                    || Shape.same(checked, shape.result())
                    || word.equals("validate");
            return judges ? "'" + word + "' in its name, and it accepts or rejects a " + Shape.show(checked) : null;
        }
        if (!Shape.isBoolean(shape.result()) || !shape.isSubstantial()) {
            return null;
        }
        if (word != null && !shape.method().isStatic()) {
            return "'" + word + "' in its name, and it judges its own " + Shape.show(shape.receiver());
        }
        String question = shape.firstWord("question");
        return question != null && shape.arity() == 1 && Shape.isText(shape.parameter(0))
                ? "'" + question + "' starts its name, and it classifies text"
                : null;
    }
}
