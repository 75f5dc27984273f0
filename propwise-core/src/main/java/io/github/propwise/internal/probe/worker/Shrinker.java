package io.github.propwise.internal.probe.worker;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a failing recipe simpler, part by part, so that its source is short: fewer calls, earlier makers, small numbers. */
final class Shrinker {
    private static final int EARLIER_LITERALS = 6;

    private final BooleanSupplier inTime;
    private int budget;

    Shrinker(int limit, BooleanSupplier inTime) {
        this.budget = limit;
        this.inTime = inTime;
    }

    Recipe shrink(Recipe start, Predicate<Recipe> fails) {
        Predicate<Recipe> counted = candidate -> budget-- > 0 && inTime.getAsBoolean() && fails.test(candidate);
        Recipe best = start;
        for (Recipe before = null; !best.equals(before) && budget > 0; ) {
            before = best;
            best = pass(best, counted);
        }
        return best;
    }

    private static Recipe pass(Recipe start, Predicate<Recipe> fails) {
        Recipe best = simpler(start).filter(fails).findFirst().orElse(start);
        if (best.shape().kind == Shape.Kind.TEXT || best.shape().kind == Shape.Kind.ITEMS) {
            best = fewer(best, fails);
        }
        for (int i = 0; i < best.parts().size(); i++) {
            Recipe around = best;
            int index = i;
            best = around.with(i, pass(around.parts().get(i), part -> fails.test(around.with(index, part))));
        }
        return best;
    }

    private static Recipe fewer(Recipe start, Predicate<Recipe> fails) {
        Recipe best = start;
        for (int cut = best.parts().size(); cut > 0; cut = cut > 4 ? cut / 2 : cut - 1) {
            for (int from = best.parts().size() - cut; from >= 0; from -= cut > 4 ? cut : 1) {
                List<Recipe> rest = new ArrayList<>(best.parts());
                if (from + cut <= rest.size() && rest.size() - cut >= best.shape().min) {
                    rest.subList(from, from + cut).clear();
                    best = fails.test(best.with(rest)) ? best.with(rest) : best;
                }
            }
        }
        return best;
    }

    private static Stream<Recipe> simpler(Recipe recipe) {
        Shape shape = recipe.shape();
        Object leaf = recipe.leaf();
        if (leaf instanceof Number || leaf instanceof Character) {
            return smaller(leaf).map(shape::find).filter(Objects::nonNull);
        }
        if (shape.kind == Shape.Kind.LITERAL) {
            return shape.values.stream()
                    .limit(Math.min(EARLIER_LITERALS, shape.values.indexOf(recipe.value())))
                    .map(it -> new Recipe(shape, it, List.of()));
        }
        return shape.kind == Shape.Kind.CHOICE
                ? IntStream.range(0, (Integer) recipe.value())
                        .mapToObj(i -> new Recipe(shape, i, List.of(simplest(shape.parts.get(i), recipe))))
                : Stream.empty();
    }

    private static Stream<Object> smaller(Object leaf) {
        if (leaf instanceof Character character) {
            return character == 'a' ? Stream.empty() : Stream.of('a');
        }
        if (leaf instanceof Double || leaf instanceof Float) {
            double value = ((Number) leaf).doubleValue();
            return DoubleStream.of(0, 1, -1, Math.rint(value))
                    .takeWhile(it -> Double.compare(it, value) != 0)
                    .mapToObj(it -> leaf instanceof Float ? (Object) (float) it : (Object) it);
        }
        long value = Shape.whole(leaf);
        Shape boxes = new Shape(Shape.Kind.NUMBER, List.of(leaf), List.of(), 0, 0, "");
        return LongStream.of(
                        0,
                        1,
                        -1,
                        2,
                        3,
                        value / 1024,
                        value / 2,
                        Math.abs(value) < 200 ? value - Long.signum(value) : value,
                        -value)
                .filter(it -> value != Long.MIN_VALUE
                        ? Math.abs(it) < Math.abs(value) || (it == -value && value < 0 && value > -200)
                        : it != value)
                .distinct()
                .mapToObj(boxes::box);
    }

    /** The simplest recipe of a shape, keeping any part of that shape which {@code donor} has. */
    private static Recipe simplest(Shape shape, Recipe donor) {
        Recipe kept = within(donor, shape);
        if (kept != null) {
            return kept;
        }
        return switch (shape.kind) {
            case LITERAL -> new Recipe(shape, shape.values.get(0), List.of());
            case NUMBER ->
                new Recipe(
                        shape,
                        shape.isFloating()
                                ? shape.values.get(0)
                                : shape.box(Math.max(shape.bound(0), Math.min(0, shape.bound(1)))),
                        List.of());
            case TEXT, ITEMS ->
                new Recipe(shape, 0, Collections.nCopies(shape.min, simplest(shape.parts.get(0), donor)));
            case CHOICE -> new Recipe(shape, 0, List.of(simplest(shape.parts.get(0), donor)));
            case MADE ->
                new Recipe(
                        shape,
                        0,
                        shape.parts.stream().map(part -> simplest(part, donor)).toList());
        };
    }

    private static @Nullable Recipe within(Recipe donor, Shape shape) {
        return donor.shape() == shape
                ? donor
                : donor.parts().stream()
                        .map(part -> within(part, shape))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
    }
}
