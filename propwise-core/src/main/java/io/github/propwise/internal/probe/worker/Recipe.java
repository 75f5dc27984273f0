package io.github.propwise.internal.probe.worker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * How one value was made, so that it can be made afresh, varied, shrunk and written as source.
 *
 * @param value a literal or a number, the index of a choice, or else unused
 */
record Recipe(Shape shape, Object value, List<Recipe> parts) {

    Object make(Harness harness) throws Throwable {
        switch (shape.kind) {
            case LITERAL, NUMBER -> {
                return value;
            }
            case CHOICE -> {
                return parts.get(0).make(harness);
            }
            default -> {}
        }
        Object[] made = new Object[parts.size()];
        for (int i = 0; i < made.length; i++) {
            made[i] = parts.get(i).make(harness);
        }
        if (shape.kind == Shape.Kind.MADE) {
            return Objects.requireNonNull(harness.make(shape.min, made));
        }
        if (shape.kind == Shape.Kind.TEXT) {
            StringJoiner text = new StringJoiner(shape.text);
            for (Object piece : made) {
                text.add(piece.toString());
            }
            return text.toString();
        }
        if (shape.text.isEmpty()) {
            return new ArrayList<>(Arrays.asList(made));
        }
        Object array =
                java.lang.reflect.Array.newInstance(Class.forName(shape.text).getComponentType(), made.length);
        for (int i = 0; i < made.length; i++) {
            java.lang.reflect.Array.set(array, i, made[i]);
        }
        return array;
    }

    /** The string or number at the end of any choices; null for anything made of parts. */
    @Nullable
    Object leaf() {
        return switch (shape.kind) {
            case LITERAL, NUMBER -> value;
            case CHOICE -> parts.get(0).leaf();
            default -> null;
        };
    }

    Recipe with(List<Recipe> others) {
        return new Recipe(shape, value, others);
    }

    Recipe with(int index, Recipe part) {
        List<Recipe> changed = new ArrayList<>(parts);
        changed.set(index, part);
        return with(changed);
    }

    /** How many characters, numbers and constants it holds. */
    int size() {
        int size = 0;
        for (Recipe part : parts) {
            size += part.size();
        }
        return parts.isEmpty() && shape.kind != Shape.Kind.TEXT && shape.kind != Shape.Kind.ITEMS
                ? (value instanceof String text ? text.length() : 1)
                : size;
    }

    Drawn describe(Harness harness) {
        Object literal = leaf();
        if (literal == null && shape.kind != Shape.Kind.ITEMS) {
            try {
                Object made = make(harness);
                literal = made instanceof String || made instanceof Double || made instanceof Float ? made : null;
            } catch (Throwable refused) {
                literal = null;
            }
        }
        return new Drawn(
                literal,
                shape.kind == Shape.Kind.CHOICE ? (Integer) value : 0,
                parts.stream().map(part -> part.describe(harness)).toList());
    }
}
