package io.github.propwise.internal.probe.worker;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A generator as the worker knows it. Shapes go by identity: values of one shape can be each other's neighbours. */
public final class Shape implements Serializable {
    private static final long serialVersionUID = 1L;

    public enum Kind {
        /** One of {@code values}. */
        LITERAL,
        /** A number between the two {@code values}, of their class. */
        NUMBER,
        /** Pieces of the one part, joined by {@code text}. */
        TEXT,
        /** An array whose class is named {@code text}, or a list when that is empty. */
        ITEMS,
        /** One of the parts, with {@code values} as the weights. */
        CHOICE,
        /** What maker {@code min} of the harness gives for the parts. */
        MADE
    }

    final Kind kind;
    final ArrayList<Object> values;
    final ArrayList<Shape> parts;
    final int min;
    final int max;
    final String text;

    public Shape(Kind kind, List<Object> values, List<Shape> parts, int min, int max, String text) {
        this.kind = kind;
        this.values = new ArrayList<>(values);
        this.parts = new ArrayList<>(parts);
        this.min = min;
        this.max = max;
        this.text = text;
    }

    boolean isFloating() {
        return values.get(0) instanceof Double || values.get(0) instanceof Float;
    }

    long bound(int index) {
        return whole(values.get(index));
    }

    static long whole(Object value) {
        return value instanceof Character character ? character : ((Number) value).longValue();
    }

    /** The number in the class of this shape's values. */
    Object box(long number) {
        Object sample = values.get(0);
        if (sample instanceof Character) {
            return (char) number;
        }
        if (sample instanceof Byte) {
            return (byte) number;
        }
        if (sample instanceof Short) {
            return (short) number;
        }
        return sample instanceof Integer ? (Object) (int) number : (Object) number;
    }

    Object boxFloating(double number) {
        return values.get(0) instanceof Float ? (Object) (float) number : (Object) number;
    }

    /** The recipe that gives exactly this string or box; null when the shape has none, or it is not plain to see. */
    @Nullable
    Recipe find(Object value) {
        switch (kind) {
            case LITERAL -> {
                return values.contains(value) ? new Recipe(this, value, List.of()) : null;
            }
            case NUMBER -> {
                boolean fits = value.getClass() == values.get(0).getClass()
                        && (isFloating()
                                ? ((Number) value).doubleValue() >= ((Number) values.get(0)).doubleValue()
                                        && ((Number) value).doubleValue() <= ((Number) values.get(1)).doubleValue()
                                        && ((Number) value).doubleValue() != 0
                                : whole(value) >= bound(0) && whole(value) <= bound(1));
                return fits ? new Recipe(this, value, List.of()) : null;
            }
            case CHOICE -> {
                for (int i = 0; i < parts.size(); i++) {
                    Recipe found = parts.get(i).find(value);
                    if (found != null) {
                        return new Recipe(this, i, List.of(found));
                    }
                }
                return null;
            }
            default -> {
                return null;
            }
        }
    }
}
