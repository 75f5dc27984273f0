package io.github.propwise.internal.pattern;

import io.github.propwise.internal.program.JavaType;
import org.jspecify.annotations.Nullable;

/** Turns data into text or bytes, or back. */
final class EncoderOrDecoder implements PatternRule {

    @Override
    public String name() {
        return "encoder or decoder";
    }

    @Override
    public @Nullable String match(Shape shape) {
        String word = shape.word("codec");
        if (word == null && (shape.words().contains("to") || shape.words().contains("from"))) {
            word = shape.method().name().endsWith("ByteArray") ? "ByteArray" : shape.word("format");
        }
        if (word == null || !shape.returnsValue() || Shape.isBoolean(shape.result()) || isGetter(shape)) {
            return null;
        }
        if (shape.arity() == 0 && shape.method().isStatic()) {
            return null;
        }
        JavaType from = shape.arity() == 0 ? shape.receiver() : shape.parameter(0);
        boolean packsBits = word.endsWith("pack") && (Shape.isNumber(from) || Shape.isNumber(shape.result()));
        return Shape.isWire(from) || Shape.isWire(shape.result()) || packsBits ? shape.named(word, from) : null;
    }

    /** As in {@code getDateFormat}, where the word is a noun. */
    private static boolean isGetter(Shape shape) {
        return shape.words().get(0).equals("get");
    }
}
