package io.github.propwise.internal.pattern;

import io.github.propwise.internal.program.JavaType;
import org.jspecify.annotations.Nullable;

/** Sorting, filtering, merging and the like. */
final class CollectionOperation implements PatternRule {

    @Override
    public String name() {
        return "collection operation";
    }

    @Override
    public @Nullable String match(Shape shape) {
        if (!shape.returnsValue()) {
            return null;
        }
        String word = shape.word("collection");
        if (word == null && !(shape.isSubstantial() && shape.isCollection(shape.result()))) {
            return null;
        }
        JavaType source = shape.firstParameter(shape::isCollection);
        if (word == null) {
            // Bytes to bytes is encoding or hashing, and varargs to a collection is a plain factory.
            // A check hands back its argument, and a rewrite or a copy has a pattern of its own.
            boolean derived = source != null
                    && shape.word("validation") == null
                    && shape.word("rewrite") == null
                    && shape.firstWord("copy") == null
                    && !Shape.isWire(source)
                    && !shape.method().isVarargs()
                    && Shape.same(source, shape.result());
            return derived ? "derives one " + Shape.show(shape.result()) + " from another" : null;
        }
        if (source == null && !shape.method().isStatic() && shape.returnsOwnType()) {
            source = shape.isCollection(shape.receiver()) ? shape.receiver() : null;
        }
        boolean fits = shape.isCollection(shape.result()) || word.equals("search");
        return source != null && fits ? shape.named(word, source) : null;
    }
}
